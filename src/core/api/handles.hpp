#pragma once
// Players, nodes, scenes and elements in Lua. A handle holds only an id, and each living thing has one handle
// in a context, so handles compare with == and work as keys. Its signals and other extras hang off that
// handle.

#include "core/api/member.hpp"

namespace ws {

/// Its user values are its table of extras, made on first use, and for a player the name.
struct Handle {
    ObjectType type{};
    SceneId scene;  ///< For a scene and for a node.
    NodeId node;
    PlayerId player;
    ElementId element;
};

constexpr Handle handle_of(PlayerId player) {
    return {.type = ObjectType::player, .player = player};
}

constexpr Handle handle_of(SceneId scene) {
    return {.type = ObjectType::scene, .scene = scene};
}

inline Handle handle_of(const Scene& scene, Slot node) {
    return {.type = ObjectType::node, .scene = scene.id, .node = id_of(scene, node)};
}

/// For a client, only the nodes of its own scene exist.
bool exists(const Context& context, const Handle& handle);

/// Whether this context may look into the scene.
bool sees(const Context& context, SceneId scene);

/// Pushes nil for a null id. `name` is for a player who may have left.
void push_handle(lua_State* lua, const Handle& handle, std::string_view name = {});

inline void push_node(lua_State* lua, const Scene& scene, Slot node) {
    push_handle(lua, handle_of(scene, node));
}

/// Pushes a list of the players in a scene or, for the null id, of all, in the order that they joined.
void push_players(lua_State* lua, SceneId scene);

const Handle* to_handle(lua_State* lua, int index, ObjectType type);

// The thing at index 1 of a method or a field, which the API table has checked exists.
const Player& own_player(lua_State* lua);
const Scene& own_scene(lua_State* lua);
Slot own_node(lua_State* lua);
Player& writable_player(lua_State* lua);
Scene& writable_scene(lua_State* lua);

// Bindings that several kinds of handle share.
int read_exists(lua_State* lua);
int find_node(lua_State* lua);

/// Pushes the name that a player had, even after leaving.
int read_player_name(lua_State* lua);

/// Pushes the table of extras of the handle at `index`.
void push_extras(lua_State* lua, int index);

/// Pushes a signal from the table of extras at `extras`, making it if need be.
void push_signal_in(lua_State* lua, int extras, Extra which);

/// Pushes an extra and returns true, if a script has ever caused it to be made. Else it pushes nothing.
bool find_extra(lua_State* lua, const Handle& handle, Extra which);
bool find_session_extra(lua_State* lua, Extra which);

/// Lets go of a thing that is gone. Whatever waits on a node's signals ends with it.
void forget(lua_State* lua, const Handle& handle);

/// Queues the handlers of a signal, if it has any. The arguments are handles.
void emit(lua_State* lua, const Handle& handle, Extra which, std::initializer_list<Handle> arguments);
void emit_on_session(lua_State* lua, Extra which, std::initializer_list<Handle> arguments);

}  // namespace ws
