#include "core/session/simulation.hpp"

#include "core/api/comings_and_goings.hpp"
#include "core/api/handles.hpp"
#include "core/world/motion.hpp"
#include "core/world/prompts.hpp"
#include "core/world/steering.hpp"
#include "core/world/touches.hpp"

namespace ws {
namespace {

void move_figures(lua_State* lua, Scene& scene, const World& world) {
    for (Figure& figure : scene.figures) {
        const FigureNews news = step_figure(scene, figure, world);
        if (news == FigureNews::none) continue;
        emit(lua, handle_of(scene, figure.node),
             news == FigureNews::arrived ? Extra::arrived : Extra::respawned, {});
    }
}

void compare_touches(lua_State* lua, Player& player, const Scene& scene) {
    const PartSet before = player.touching - scene.news.vacated;
    player.touching = parts_touched(player.character, scene);
    for (const int part : before - player.touching) emit_touch(lua, scene, part, player, false);
    for (const int part : player.touching - before) emit_touch(lua, scene, part, player, true);
}

/// The server finds the prompt itself, so a client can use nothing that is out of its reach.
void use_prompt(lua_State* lua, const Player& player, const Scene& scene) {
    for (Slot node = nearest_prompt(scene, player); node != no_slot; node = scene.nodes[node].parent) {
        emit(lua, handle_of(scene, node), Extra::used, {handle_of(player.id)});
    }
}

void compare_player_touches(lua_State* lua, Player& player, const World& world) {
    const unsigned before = std::exchange(player.touching_players, players_touched(player, world));
    const unsigned begun = player.touching_players & ~before;
    for (const Player& other : world.players) {
        if (other.id && (begun >> other.id.index & 1) != 0)
            emit(lua, handle_of(player.id), Extra::touched, {handle_of(other.id)});
    }
}

void compare_trigger_contents(lua_State* lua, Scene& scene) {
    for (const int trigger : scene.triggers) {
        for (const int part : update_contents(scene, trigger)) {
            emit(lua, handle_of(scene, scene.parts[trigger].node), Extra::entered,
                 {handle_of(scene, known_as(scene, scene.parts[part].node))});
        }
    }
    scene.news = {};
}

}  // namespace

void simulate(lua_State* lua, World& world, std::span<const Command> commands) {
    for (Scene& scene : world.scenes) {
        if (!scene.id) continue;
        advance_motion(scene);
        move_figures(lua, scene, world);
    }
    for (Player& player : world.players) {
        if (!player.id) continue;
        const Scene& scene = *find(world, player.scene);
        if (commands[player.id.index].use) use_prompt(lua, player, scene);
        if (!step(player.character, commands[player.id.index], scene, world.now)) respawn(lua, player);
        compare_touches(lua, player, scene);
    }
    for (Player& player : world.players) {
        if (player.id) compare_player_touches(lua, player, world);
    }
    for (Scene& scene : world.scenes) {
        if (scene.id) compare_trigger_contents(lua, scene);
    }
}

}  // namespace ws
