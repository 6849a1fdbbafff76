#pragma once

#include "core/world/character.hpp"
#include "core/world/motion.hpp"
#include "support/scenes.hpp"

namespace ws::test {

/// One character in one scene, stepped in the order that a session uses.
struct Walker {
    std::unique_ptr<Scene> scene = make_scene();
    Character body;
    bool alive = true;

    Slot add(const PartPlan& plan) const { return add_part(*scene, plan); }

    /// A wide floor whose top is at `height`.
    Slot add_floor(Length height = 0) const { return add({{0, height - 500, 0}, {200000, 1000, 200000}}); }

    void stand_at(Vec3 soles) { place(body, {soles, 0}, *scene); }
    Vec3 pos() const { return body.pose.pos; }
    bool grounded() const { return static_cast<bool>(body.ground); }

    void tick(const Command& command = {}, int count = 1) {
        for (int done = 0; done < count && alive; ++done) {
            const Tick now = scene->clock;
            forget_changes(*scene);
            body.before = body.pose;
            advance_motion(*scene);
            alive = step(body, command, *scene, now);
        }
    }
};

inline Command toward(Angle heading, bool run = false) {
    const Vec3 way = direction(heading, 0, unit);
    return {
        .move_x = static_cast<std::int16_t>(way.x), .move_z = static_cast<std::int16_t>(way.z), .run = run};
}

inline Command jumping(Command command = {}) {
    command.jump = true;
    return command;
}

}  // namespace ws::test
