#pragma once

#include <gmock/gmock.h>

#include "studio/export/saved_game.hpp"
#include "studio/mods/scratch_home.hpp"

namespace ws::worlds {

/// A world with the room "hall", which has a floor, and a game of it. Walking is toward -Z.
class PlayedWorld : public ScratchHome {
protected:
    PlayedWorld() {
        write_info(world, {.id = "1f", .name = "Test", .start = "hall"});
        add_room("hall", "Hall");
    }

    void add_room(const std::string& id, const std::string& name) {
        write_room(world, {id, name, "core:themes/day"});
        fill({{-12, -1, -12}, {11, -1, 11}}, "core:blocks/grass/block", id);
    }

    void fill(const CellBox& box, std::string_view state, std::string_view room = "hall") {
        world.transact(
            [&] { box.for_each([&](Cell cell) { world.map(blocks_root(room)).set(key_of(cell), state); }); });
    }

    void put(Cell cell, std::string_view state, std::string_view room = "hall") {
        fill({cell, cell}, state, room);
    }

    /// Across the way, in two parts.
    void put_trigger(int z, std::string_view room = "hall") {
        fill({{-1, 0, z}, {0, 0, z}}, "core:blocks/trigger", room);
        put({0, 0, z - 1}, "core:blocks/trigger[channel=1]", room);
    }

    void put_command(const std::string& properties, std::string_view room = "hall") {
        put({-10 + commands++, 0, 10}, "core:blocks/command[" + properties + "]", room);
    }

    void place(const std::string& id, const std::string& kind, Vec3 pos, const ydoc::Object& state = {}) {
        write_entity(world, {.id = id, .kind = kind, .room = "hall", .pose = {pos}, .state = state});
    }

    Entity entity(std::string_view id) {
        for (const Entity& each : read_entities(world, "hall")) {
            if (each.id == id) return each;
        }
        return {};
    }

    bool compiles(const Visit& visit = {}) {
        if (!content) content = load(mods);
        loaded = content ? compile_world(world, *content, visit, heard) : nullptr;
        return loaded != nullptr;
    }

    testing::AssertionResult starts(const Visit& visit = {"ann"}) {
        game = compiles(visit) ? Game::start(loaded->experience, {.strict = true}, heard, memory.block())
                               : nullptr;
        if (game == nullptr) return testing::AssertionFailure() << told();
        saved.emplace(world, *content, visit, [this](std::string_view id) { return id != lost_claim; });
        return testing::AssertionSuccess();
    }

    /// Any warning fails the test, and so does going over a budget.
    void play(Tick ticks, bool walks = false) {
        std::array<Controls, 1> controls{};
        controls[0].move.y = static_cast<std::int8_t>(walks ? 127 : 0);
        for (Tick tick = 0; tick < ticks; ++tick) ASSERT_TRUE(game->tick(controls)) << told();
        saved->write_back(*game);
        EXPECT_EQ(told(), "");
    }

    Inventory inventory(std::string_view peer = "ann") { return read_saved_player(world, peer).inventory; }
    Vec3 soles() const { return game->whereabouts().pose.pos; }
    const Scene& scene() const { return *find(game->world(), find(game->world(), game->viewer())->scene); }

    ydoc::Document world;
    std::vector<std::string> mods;
    int commands = 0;
    std::string lost_claim;
    std::unique_ptr<Content> content;
    std::unique_ptr<LoadedExperience> loaded;
    Memory memory{Game::block_bytes(1)};
    Game* game = nullptr;
    std::optional<SavedGame> saved;
};

}  // namespace ws::worlds
