// The gestures that sweep over cells.

#include <fmt/format.h>

#include "core/ui/theme.hpp"
#include "studio/build/gesture.hpp"

namespace ws::worlds {
namespace {

constexpr int largest_radius = 19;
static_assert(Wide{2 * largest_radius + 1} * (2 * largest_radius + 1) * (2 * largest_radius + 1) <=
              largest_stroke);

Cell within(Cell cell, const CellBox& box) {
    return cell_at(clamp(middle_of(cell), {middle_of(box.low), middle_of(box.high)}));
}

int radius_between(Cell from, Cell to) {
    return std::min((length(corner_of(to - from)) + unit / 2) / unit, largest_radius);
}

class Stroke final : public Gesture {
public:
    Stroke(Site& site, Aim aim, Brush::Form form, std::string state, bool forced)
        : site_(&site), aim_(std::move(aim)), form_(form), state_(std::move(state)), forced_(forced) {}

    void follow(const Ray& ray, int lift) override {
        const Axis axis = aim_.face.axis;
        if (const std::optional<Vec3> point = meet_plane(ray, axis, aim_.point))
            across_ = cell_at(*point + length_along(axis, along(axis, middle_of(from_) - *point)));
        const Cell lifted = across_ + aim_.face.step() * lift;
        to_ = site_->room().bounds().contains(from_) ? within(lifted, site_->room().bounds()) : lifted;
    }

    std::string_view finish() override {
        if (form_ == Brush::Form::box && spanning(from_, to_).volume() > largest_stroke) return too_large;
        if (!site_->room().bounds().contains(from_)) return out_of_room;
        site_->project().edit([&] {
            for (const Cell cell : cells_of(form_, from_, to_)) site_->set(cell, state_, forced_);
        });
        return {};
    }

    void mark(Marks& marks) const override {
        const Color color = state_ == air ? theme::red : theme::ink;
        for (const Solid& solid : solids()) {
            if (!cells_to_fill()) marks.volume(solid, color, Opacity::quarter);
            marks.outline(solid, color);
        }
    }

    std::optional<CellBox> cells_to_fill() const override {
        return form_ == Brush::Form::box && state_ != air ? std::optional(spanning(from_, to_))
                                                          : std::nullopt;
    }

    std::string caption() const override {
        if (form_ == Brush::Form::sphere) return fmt::format("{} across", 2 * radius_between(from_, to_) + 1);
        return size_caption(corner_of(spanning(from_, to_).size()));
    }

private:
    /// A sphere shows as its layers, and a line as its cells.
    std::vector<Solid> solids() const {
        if (form_ == Brush::Form::box) return {make_solid(spanning(from_, to_).extent())};
        std::map<Cell, Box> boxes;
        for (const Cell cell : cells_of(form_, from_, to_)) {
            const Box own = CellBox{cell, cell}.extent();
            Box& box =
                boxes.emplace(form_ == Brush::Form::line ? cell : Cell{0, cell.y, 0}, own).first->second;
            box = merge(box, own);
        }
        std::vector<Solid> solids;
        solids.reserve(boxes.size());
        for (const auto& [key, box] : boxes) solids.push_back(make_solid(box));
        return solids;
    }

    Site* site_;
    Aim aim_;
    Brush::Form form_;
    std::string state_;
    bool forced_;
    Cell from_ = state_ == air ? aim_.cell : aim_.beside;
    Cell across_ = from_;  ///< In the plane of the face.
    Cell to_ = from_;
};

class Lasso final : public Gesture {
public:
    Lasso(Site& site, Aim aim, Selection& selection)
        : site_(&site), selection_(&selection), aim_(std::move(aim)) {}

    void follow(const Ray& ray, int lift) override {
        if (const Aim aim = aim_along(ray, *site_); aim.what != Aim::What::nothing) to_ = aim.cell;
        box_ = spanning(aim_.cell, to_);
        (lift > 0 ? box_.high : box_.low).y += lift;
    }

    std::string_view finish() override {
        if (box_.volume() > largest_stroke || selection_->boxes.size() == Selection::most_boxes)
            return too_large;
        selection_->pivot.reset();
        if (box_.volume() == 1) {
            toggle();
            return {};
        }
        Selection more = selection_within(*site_, box_);
        selection_->entities.merge(more.entities);
        selection_->boxes.insert(selection_->boxes.end(), more.boxes.begin(), more.boxes.end());
        return {};
    }

    void mark(Marks& marks) const override {
        if (box_.volume() > 1) marks.outline(make_solid(box_.extent()), theme::amber);
    }

    std::string caption() const override { return size_caption(corner_of(box_.size())); }

private:
    /// A click adds one thing, or takes it out again.
    void toggle() {
        if (aim_.what == Aim::What::entity && selection_->entities.erase(aim_.entity) == 0)
            selection_->entities.insert(aim_.entity);
        if (aim_.what == Aim::What::block && std::erase(selection_->boxes, box_) == 0)
            selection_->boxes.push_back(box_);
    }

    Site* site_;
    Selection* selection_;
    Aim aim_;
    Cell to_ = aim_.cell;
    CellBox box_{to_, to_};
};

}  // namespace

std::string size_caption(Vec3 size) {
    return fmt::format("{:g} x {:g} x {:g}", 1.0 * size.x / unit, 1.0 * size.y / unit, 1.0 * size.z / unit);
}

std::vector<Cell> cells_of(Brush::Form form, Cell from, Cell to) {
    std::vector<Cell> cells;
    if (form == Brush::Form::box) {
        spanning(from, to).for_each([&](Cell cell) { cells.push_back(cell); });
    } else if (form == Brush::Form::sphere) {
        const int radius = radius_between(from, to);
        const Cell corner{radius, radius, radius};
        CellBox{from - corner, from + corner}.for_each([&](Cell cell) {
            if (length(corner_of(cell - from)) < radius * unit + unit / 2) cells.push_back(cell);
        });
    } else {
        const int steps = longest_side(corner_of(to - from)) / unit;
        for (int step = 0; step <= steps; ++step)
            cells.push_back(cell_at(middle_of(from) + scale(corner_of(to - from), step, std::max(steps, 1))));
    }
    return cells;
}

std::unique_ptr<Gesture> begin_stroke(Site& site, const Aim& aim, Brush::Form form, std::string state,
                                      bool forced) {
    return std::make_unique<Stroke>(site, aim, form, std::move(state), forced);
}

std::unique_ptr<Gesture> begin_lasso(Site& site, const Aim& aim, Selection& selection) {
    return std::make_unique<Lasso>(site, aim, selection);
}

}  // namespace ws::worlds
