// The gestures that move or resize a selection. Entities follow the pointer, for all to see. Blocks stay
// until it is let go, since they would wipe out what they pass through.

#include <fmt/format.h>

#include "core/ui/theme.hpp"
#include "studio/build/gesture.hpp"

namespace ws::worlds {
namespace {

constexpr Length fine_step = unit / 4;

/// Holds the claims on a selection's entities, and makes one undo step of all that is done to them.
class Drag : public Gesture {
public:
    Drag(Site& site, Selection& selection) : site_(&site), selection_(&selection) {
        std::vector<std::string> ids;
        for (const Placed* placed : heads_of(site, selection)) {
            before_.push_back(*placed);
            ids.push_back(placed->entity.id);
        }
        site.project().claims().claim(ids);
        site.project().history().begin_group();
    }
    Drag(const Drag&) = delete;
    Drag& operator=(const Drag&) = delete;

    ~Drag() override {
        site_->project().history().end_group();
        site_->project().claims().claim({});
    }

protected:
    /// Calls `change(now, before)` for each that is still there, and still ours.
    template <typename Change>
    void edit_each(Change change) {
        site_->project().edit([&] {
            for (const Placed& before : before_) {
                const Placed* now = site_->find(before.entity.id);
                if (now != nullptr && site_->project().claims().is_ours(before.entity.id))
                    change(*now, before);
            }
        });
    }

    Site& site() const { return *site_; }
    Selection& selection() const { return *selection_; }

private:
    Site* site_;
    Selection* selection_;
    std::vector<Placed> before_;
};

class Move final : public Drag {
public:
    Move(Site& site, Vec3 grip, Selection& selection) : Drag(site, selection), grip_(grip) {}

    void follow(const Ray& ray, int lift) override {
        const Length step = selection().boxes.empty() ? fine_step : unit;
        const Vec3 way = meet_plane(ray, Axis::y, grip_).value_or(grip_ + offset_) - grip_;
        shift({snapped(way.x, step), lift * step, snapped(way.z, step)});
    }

    std::string_view finish() override {
        bool is_done = true;
        if (offset_ == Vec3{}) return {};
        site().project().edit([&] { is_done = move_blocks(site(), selection(), cell_at(offset_)); });
        selection().pivot.reset();
        if (!is_done) cancel();
        return is_done ? "" : out_of_room;
    }

    void cancel() override { shift({}); }

    void mark(Marks& marks) const override {
        for (const CellBox& box : selection().boxes) {
            const Solid there = make_solid({box.extent().min + offset_, box.extent().max + offset_});
            marks.volume(there, theme::amber, Opacity::quarter);
            marks.outline(there, theme::ink);
        }
    }

    std::string caption() const override {
        return fmt::format("{:+g}  {:+g}  {:+g}", 1.0 * offset_.x / unit, 1.0 * offset_.y / unit,
                           1.0 * offset_.z / unit);
    }

private:
    void shift(Vec3 offset) {
        if (std::exchange(offset_, offset) == offset) return;
        edit_each([&](const Placed& now, const Placed& before) {
            put_at(site(), now, {before.pose.pos + offset, now.pose.rot});
        });
    }

    Vec3 grip_;
    Vec3 offset_;
};

class Resize final : public Drag {
public:
    Resize(Site& site, const Handle& handle, const Ray& ray, Selection& selection)
        : Drag(site, selection),
          handle_(handle),
          start_(slide_along(ray, handle.point, handle.outward)),
          size_(has_blocks() ? corner_of(selection.boxes[0].size()) : heads_of(site, selection).at(0)->size) {
    }

    void follow(const Ray& ray, int /*lift*/) override {
        const Length step = has_blocks() ? unit : fine_step;
        const Length side = along(handle_.face.axis, size_);
        const Length pulled = snapped(slide_along(ray, handle_.point, handle_.outward) - start_, step);
        pull(std::clamp(pulled, std::min(step - side, 0), limits::reach - side));
    }

    std::string_view finish() override {
        if (!has_blocks() || growth_ == 0) return {};
        if (box().volume() > largest_stroke) return too_large;
        bool is_done = true;
        site().project().edit([&] { is_done = stretch(site(), selection(), box()); });
        return is_done ? "" : out_of_room;
    }

    void cancel() override { pull(0); }

    void mark(Marks& marks) const override {
        if (!has_blocks()) return;
        marks.volume(make_solid(box().extent()), theme::amber, Opacity::quarter);
        marks.outline(make_solid(box().extent()), theme::ink);
    }

    std::string caption() const override { return size_caption(size()); }

private:
    bool has_blocks() const { return !selection().boxes.empty(); }
    Vec3 size() const { return size_ + length_along(handle_.face.axis, growth_); }

    CellBox box() const {
        CellBox box = selection().boxes[0];
        Cell& corner = handle_.face.sign > 0 ? box.high : box.low;
        corner = corner + handle_.face.step() * (growth_ / unit);
        return box;
    }

    /// The opposite face stays where it is.
    void pull(Length growth) {
        if (std::exchange(growth_, growth) == growth) return;
        edit_each([&](const Placed& now, const Placed& before) {
            Entity entity = now.entity;
            entity.state["size"] = value_of(size());
            entity.pose.pos =
                to_world(before.entity.pose, length_along(handle_.face.axis, handle_.face.sign * growth / 2));
            write_entity(site().project().document(), entity);
        });
    }

    Handle handle_;
    Length start_;
    Vec3 size_;  ///< When it began.
    Length growth_ = 0;
};

}  // namespace

std::vector<Handle> handles_of(const Site& site, const Selection& selection) {
    if (selection.boxes.size() + selection.entities.size() != 1) return {};
    const Box extent = extent_of(site, selection);
    TurnedBox box{{(extent.min + extent.max) / 2}, extent.max - extent.min};
    if (selection.boxes.empty()) {
        const Placed* placed = site.find(*selection.entities.begin());
        if (placed == nullptr || !placed->entity.state.contains("size")) return {};
        box = {placed->pose, placed->size};
    }
    std::vector<Handle> handles;
    for (const Axis axis : {Axis::x, Axis::y, Axis::z}) {
        for (const int sign : {-1, 1}) {
            // They stand off, so that a small thing can still be gripped between them.
            const Vec3 point = length_along(axis, sign * (along(axis, box.size) / 2 + unit * 3 / 4));
            handles.push_back({{axis, sign},
                               to_world(box.pose, point),
                               rotate(length_along(axis, sign * unit), box.pose.rot)});
        }
    }
    return handles;
}

std::unique_ptr<Gesture> begin_move(Site& site, Vec3 grip, Selection& selection) {
    return std::make_unique<Move>(site, grip, selection);
}

std::unique_ptr<Gesture> begin_resize(Site& site, const Handle& handle, const Ray& ray,
                                      Selection& selection) {
    return std::make_unique<Resize>(site, handle, ray, selection);
}

}  // namespace ws::worlds
