#pragma once
// One room as a scene. What the runtime in mods/core/datapack needs to know is in its nodes' tags and data.

#include "studio/export/compile.hpp"
#include "studio/folders/scene_text.hpp"

namespace ws::worlds {

/// Of the scenes that a world's rooms become, by room ID. No two are alike, or like one of the datapack's.
using SceneNames = std::map<std::string, std::string, std::less<>>;
SceneNames scene_names(std::span<const Room> rooms, const Content& content);

/// "core/items/coin" for "core:items/coin".
std::string file_name_of(std::string_view id);

/// Whether the runtime knows of it, so that playing can change it. Any other is only its node.
bool is_live(const Entity& entity, const Content& content);

/// Its state as hooks see it: with a value of the right type for each property.
ydoc::Object state_in_play(const Entity& entity, const Content& content);

/// The resources that some scenes name, by ID.
struct Needs {
    std::set<std::string> textures;
    std::set<std::string> hooks;
};

struct SceneContext {
    const Content& content;
    const Visit& visit;
    std::span<const Room> rooms;
    const SceneNames& names;
    Needs& needs;
    Reporter& reporter;
};

/// It reports a room that is over its budget, and a command that leads nowhere.
SceneNode room_scene(ydoc::Document& world, const Room& room, const SceneContext& context);

}  // namespace ws::worlds
