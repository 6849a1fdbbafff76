#pragma once

#include <future>

#include "studio/build/site.hpp"
#include "studio/export/compile.hpp"

namespace ws::worlds {

/// What a room would take of a scene's budgets. Merging its blocks takes a while, so that is done on another
/// thread, with a copy. It is for one site, and must not outlive that site's project.
class Meter {
public:
    /// The latest that has been worked out.
    RoomUse read(const Site& site) {
        if (next_.valid() && next_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            use_ = next_.get();
        const std::uint64_t revision = site.revision() + site.grid().revision();
        if (next_.valid() || std::exchange(revision_, revision) == revision) return use_;
        std::vector<Entity> entities;
        for (const Placed& placed : site.placed()) entities.push_back(placed.entity);
        next_ = std::async(std::launch::async, [grid = site.grid(), entities = std::move(entities),
                                                content = &site.project().content()] {
            return measure(grid, entities, *content);
        });
        return use_;
    }

private:
    RoomUse use_;
    std::future<RoomUse> next_;
    std::uint64_t revision_ = 0;
};

}  // namespace ws::worlds
