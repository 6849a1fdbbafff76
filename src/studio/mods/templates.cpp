#include "studio/mods/templates.hpp"

#include <fmt/format.h>

#include "core/base/random.hpp"
#include "studio/mods/content.hpp"
#include "studio/mods/data_values.hpp"
#include "studio/mods/ids.hpp"

namespace ws::worlds {
namespace {

constexpr int most_repeats = 1000;
constexpr int tries_for_a_place = 200;
constexpr Wide most_work = 2'000'000;  ///< In cells filled or looked at.
constexpr Wide work_of_an_actor = 200;

std::vector<TemplateStep> read_steps(DataFields& fields, const Content& content);

std::string read_block(DataFields& fields, std::string_view key, const Content& content) {
    const auto text = fields.text(key);
    if (!text) return {};
    const BlockState state = parse_state(*text);
    const std::string fault =
        state.id == air ? "" : fault_of_id(state.id, "block", ids_of(content.blocks.all()));
    if (!fault.empty()) fields.complain(key, ProblemId::unknown_name, fault);
    return to_text(state);
}

int read_whole(DataFields& fields, std::string_view key, int most, int otherwise = 0) {
    return static_cast<int>(fields.number(key, 0, most).value_or(otherwise));
}

TemplateStep read_step(DataFields& fields, const Content& content) {
    TemplateStep step;
    if (fields.node("place") != nullptr) {
        step.actor = read_id(fields, "place", "actor", ids_of(content.actors));
        step.pose = {read_lengths(fields, "at"), read_whole(fields, "turn", 360) * degree};
        if (fields.node("state") != nullptr) step.state = read_object(fields, "state");
        return step;
    }
    step.box = spanning(cell_at(read_lengths(fields, "from")), cell_at(read_lengths(fields, "to")));
    if (fields.node("scatter") != nullptr) {
        step.scatter = read_whole(fields, "scatter", most_repeats);
        step.chance = read_whole(fields, "chance", 100, 100);
        step.apart = read_whole(fields, "apart", largest_room.x);
        step.on = read_block(fields, "on", content);
        step.steps = read_steps(fields, content);
        return step;
    }
    if (fields.node("fill") == nullptr)
        fields.complain("fill", ProblemId::missing_field, "a step needs 'fill', 'place' or 'scatter'");
    step.fill = read_block(fields, "fill", content);
    step.grow = spanning({}, cell_at(read_lengths(fields, "grow"))).high;
    return step;
}

std::vector<TemplateStep> read_steps(DataFields& fields, const Content& content) {
    std::vector<TemplateStep> steps;
    fields.each_map("steps", [&](DataFields& step) { steps.push_back(read_step(step, content)); });
    return steps;
}

struct Sprout {
    const Content& content;
    Room room;
    Random random;
    std::map<Cell, const std::string*> blocks;
    std::vector<Entity> entities;
    Wide work = 0;

    void take(const std::vector<TemplateStep>& steps, Cell from) {
        for (const TemplateStep& step : steps) {
            if (++work > most_work) return;
            if (!step.fill.empty()) fill(step, from);
            if (!step.actor.empty()) place(step, from);
            scatter(step, from);
        }
    }

    void fill(const TemplateStep& step, Cell from) {
        const auto up_to = [this](int most) { return random.between(0, most); };
        const Cell low = from + step.box.low - Cell{up_to(step.grow.x), 0, up_to(step.grow.z)};
        const Cell high =
            from + step.box.high + Cell{up_to(step.grow.x), up_to(step.grow.y), up_to(step.grow.z)};
        const CellBox box{low, high};
        work += box.volume();
        if (work > most_work) return;
        box.for_each([&](Cell cell) {
            if (!room.bounds().contains(cell)) return;
            step.fill == air ? void(blocks.erase(cell)) : void(blocks[cell] = &step.fill);
        });
    }

    void place(const TemplateStep& step, Cell from) {
        work += work_of_an_actor;
        const std::uint32_t high = random.next();
        entities.push_back({.id = fmt::format("{:08x}{:08x}", high, random.next()),
                            .kind = step.actor,
                            .room = room.id,
                            .order = static_cast<double>(entities.size()),
                            .pose = {corner_of(from) + step.pose.pos, step.pose.rot},
                            .state = step.state ? *step.state : content.actor(step.actor)->state});
    }

    /// The cell above the highest block of its column, if that has this ID.
    std::optional<Cell> on_top(Cell cell, std::string_view id) const {
        const auto column_top = [&] {
            for (cell.y = room.bounds().high.y; cell.y >= room.bounds().low.y; --cell.y) {
                if (const auto found = blocks.find(cell); found != blocks.end()) return found;
            }
            return blocks.end();
        }();
        if (column_top == blocks.end() || parse_state(*column_top->second).id != id) return {};
        return cell + Cell{0, 1, 0};
    }

    std::optional<Cell> find_place(const TemplateStep& step, Cell from, const std::vector<Cell>& taken) {
        const auto& [low, high] = step.box;
        for (int tries = 0; tries < tries_for_a_place && work <= most_work; ++tries) {
            work += std::ssize(taken) + room.size.y;
            const Cell cell = from + Cell{random.between(low.x, high.x), random.between(low.y, high.y),
                                          random.between(low.z, high.z)};
            const bool is_crowded = std::any_of(taken.begin(), taken.end(), [&](Cell other) {
                return std::max(std::abs(other.x - cell.x), std::abs(other.z - cell.z)) < step.apart;
            });
            if (is_crowded) continue;
            if (step.on.empty()) return cell;
            if (const auto top = on_top(cell, step.on)) return top;
        }
        return {};
    }

    void scatter(const TemplateStep& step, Cell from) {
        std::vector<Cell> taken{Cell{}};
        for (int count = 0; count < step.scatter && ++work <= most_work; ++count) {
            if (random.between(1, 100) > step.chance) continue;
            const auto cell = find_place(step, from, taken);
            if (!cell) return;
            taken.push_back(*cell);
            take(step.steps, *cell);
        }
    }
};

}  // namespace

Template read_template(DataFields& fields, const Content& content) {
    return {{}, read_id(fields, "theme", "theme", ids_of(content.themes)), read_steps(fields, content)};
}

bool grow_room(ydoc::Document& world, Room room, const Content& content, std::string_view id,
               std::uint32_t seed, Reporter& reporter) {
    const Template& plan = content.plans.at(std::string(id));
    room.theme = plan.theme;
    Sprout sprout{content, room, Random(seed)};
    sprout.take(plan.steps, {});
    if (sprout.work > most_work)
        return reporter.error(ProblemId::over_budget, plan.place,
                              {"its steps fill or search more than ", most_work, " cells"});
    world.transact([&] {
        write_room(world, room);
        const ydoc::Map blocks = world.map(blocks_root(room.id));
        for (const auto& [cell, state] : sprout.blocks) blocks.set(key_of(cell), *state);
        for (const Entity& entity : sprout.entities) write_entity(world, entity);
    });
    return true;
}

}  // namespace ws::worlds
