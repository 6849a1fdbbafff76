#include "core/api/handles.hpp"

#include "core/api/values.hpp"
#include "core/world/query.hpp"

namespace ws {
namespace {

constexpr int extras_value = 1;
constexpr int name_value = 2;

/// Pushes the table that caches this kind of handle, and returns the handle's key in it.
int push_cache(lua_State* lua, const Handle& handle) {
    if (handle.type == ObjectType::player) {
        // By number, not by slot: a client hears that a player left after the slot may have been taken again.
        push_stored(lua, Stored::players);
        return static_cast<int>(handle.player.generation);
    }
    if (handle.type == ObjectType::element) {
        push_stored(lua, Stored::elements);
        return handle.element.index + 1;
    }
    if (handle.type == ObjectType::scene) {
        push_stored(lua, Stored::scenes);
        return handle.scene.index + 1;
    }
    push_stored(lua, Stored::nodes);
    if (lua_rawgeti(lua, -1, handle.scene.index + 1) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, handle.scene.index + 1);
    }
    lua_remove(lua, -2);
    return handle.node.index + 1;
}

bool find_cached(lua_State* lua, const Handle& handle) {
    const int key = push_cache(lua, handle);
    if (lua_rawgeti(lua, -1, key) != LUA_TNIL) {
        const auto& cached = as_object<Handle>(lua, -1);
        if (cached.scene == handle.scene && cached.node == handle.node && cached.player == handle.player &&
            cached.element == handle.element) {
            lua_remove(lua, -2);
            return true;
        }
    }
    lua_pop(lua, 2);
    return false;
}

/// Replaces the table of extras on top with one of its values, or pops it.
bool take_extra(lua_State* lua, Extra which) {
    if (lua_istable(lua, -1)) {
        lua_rawgeti(lua, -1, static_cast<int>(which));
        lua_remove(lua, -2);
    }
    const bool found = !lua_isnil(lua, -1);
    if (!found) lua_pop(lua, 1);
    return found;
}

void post(lua_State* lua, std::initializer_list<Handle> arguments) {
    for (const Handle& argument : arguments) push_handle(lua, argument);
    context_of(lua).scheduler.post(lua, static_cast<int>(arguments.size()));
}

bool is_null(const Handle& handle) {
    return !handle.player && !handle.element &&
           (!handle.scene || (handle.type == ObjectType::node && !handle.node));
}

void close_signals(lua_State* lua, int handle) {
    if (lua_getiuservalue(lua, handle, extras_value) == LUA_TTABLE) {
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
            if (to_object<Signal>(lua, -1, ObjectType::signal) != nullptr) Scheduler::close_signal(lua, -1);
        }
    }
    lua_pop(lua, 1);
}

}  // namespace

bool sees(const Context& context, SceneId scene) {
    if (context.role == Role::server) return true;
    const Player* me = find(*context.world, static_cast<const ClientContext&>(context).me);
    return me != nullptr && me->scene == scene;
}

bool exists(const Context& context, const Handle& handle) {
    if (handle.type == ObjectType::player) return find(*context.world, handle.player) != nullptr;
    if (handle.type == ObjectType::element)
        return static_cast<const ClientContext&>(context).ui.tree.exists(handle.element);
    const Scene* scene = find(*context.world, handle.scene);
    if (scene == nullptr || handle.type == ObjectType::scene) return scene != nullptr;
    return exists(*scene, handle.node) && sees(context, handle.scene);
}

void push_handle(lua_State* lua, const Handle& handle, std::string_view name) {
    const bool is_player = handle.type == ObjectType::player;
    if (is_null(handle)) {
        lua_pushnil(lua);
        return;
    }
    if (find_cached(lua, handle)) return;

    const World& world = *context_of(lua).world;
    const Player* player = is_player ? find(world, handle.player) : nullptr;
    push_object(lua, handle, is_player ? name_value : extras_value);
    if (is_player) {
        push_text(lua, player != nullptr ? player->name.view() : name);
        lua_setiuservalue(lua, -2, name_value);
    }
    const Scene* scene = is_player ? nullptr : find(world, handle.scene);
    const bool lives =
        player != nullptr || (scene != nullptr && (!handle.node || exists(*scene, handle.node)));
    if (!lives && name.empty() && !exists(context_of(lua), handle)) return;
    const int key = push_cache(lua, handle);
    lua_pushvalue(lua, -2);
    lua_rawseti(lua, -2, key);
    lua_pop(lua, 1);
}

void push_players(lua_State* lua, SceneId scene) {
    const World& world = *context_of(lua).world;
    lua_newtable(lua);
    int count = 0;
    for (std::uint32_t last = 0;;) {
        PlayerId next;
        for (const Player& player : world.players) {
            const bool wanted =
                player.id.generation > last && !player.leaving && (!scene || player.scene == scene);
            if (wanted && (!next || player.id.generation < next.generation)) next = player.id;
        }
        if (!next) break;
        last = next.generation;
        push_handle(lua, handle_of(next));
        lua_rawseti(lua, -2, ++count);
    }
    Vm::charge(lua, count * read_price);
}

const Handle* to_handle(lua_State* lua, int index, ObjectType type) {
    return to_object<Handle>(lua, index, type);
}

const Player& own_player(lua_State* lua) {
    return context_of(lua).world->players[as_object<Handle>(lua, 1).player.index];
}

const Scene& own_scene(lua_State* lua) {
    return context_of(lua).world->scenes[as_object<Handle>(lua, 1).scene.index];
}

Slot own_node(lua_State* lua) {
    const NodeId node = as_object<Handle>(lua, 1).node;
    return node ? node.index : no_slot;
}

Player& writable_player(lua_State* lua) {
    return server_of(lua).writable->players[as_object<Handle>(lua, 1).player.index];
}

Scene& writable_scene(lua_State* lua) {
    return server_of(lua).writable->scenes[as_object<Handle>(lua, 1).scene.index];
}

int read_exists(lua_State* lua) {
    lua_pushboolean(lua, static_cast<int>(exists(context_of(lua), as_object<Handle>(lua, 1))));
    return 1;
}

int find_node(lua_State* lua) {
    const Scene& scene = own_scene(lua);
    const std::string_view path = check_text(lua, 2, "path");
    int visited = 0;
    const Slot found =
        sees(context_of(lua), scene.id) ? find_path(scene, own_node(lua), path, visited) : no_slot;
    Vm::charge(lua, visited / nodes_per_instruction);
    push_node(lua, scene, found);
    return 1;
}

int read_player_name(lua_State* lua) {
    lua_getiuservalue(lua, 1, name_value);
    return 1;
}

void push_extras(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    if (lua_getiuservalue(lua, index, extras_value) != LUA_TNIL) return;
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_setiuservalue(lua, index, extras_value);
}

void push_signal_in(lua_State* lua, int extras, Extra which) {
    extras = lua_absindex(lua, extras);
    if (lua_rawgeti(lua, extras, static_cast<int>(which)) != LUA_TNIL) return;
    lua_pop(lua, 1);
    Scheduler::push_signal(lua, false);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, extras, static_cast<int>(which));
}

bool find_extra(lua_State* lua, const Handle& handle, Extra which) {
    if (!find_cached(lua, handle)) return false;
    lua_getiuservalue(lua, -1, extras_value);
    lua_remove(lua, -2);
    return take_extra(lua, which);
}

bool find_session_extra(lua_State* lua, Extra which) {
    push_stored(lua, Stored::session);
    return take_extra(lua, which);
}

void forget(lua_State* lua, const Handle& handle) {
    if (handle.type == ObjectType::scene) {
        push_stored(lua, Stored::nodes);
        lua_pushnil(lua);
        lua_rawseti(lua, -2, handle.scene.index + 1);
        lua_pop(lua, 1);
    }
    if (!find_cached(lua, handle)) return;
    if (handle.node || handle.element) close_signals(lua, -1);
    lua_pushnil(lua);
    lua_setiuservalue(lua, -2, extras_value);
    lua_pop(lua, 1);
    // Another thing's handle stays until its slot is used again, so a message about it still finds the same
    // one.
    if (!handle.player) return;
    const int key = push_cache(lua, handle);
    lua_pushnil(lua);
    lua_rawseti(lua, -2, key);
    lua_pop(lua, 1);
}

void emit(lua_State* lua, const Handle& handle, Extra which, std::initializer_list<Handle> arguments) {
    if (find_extra(lua, handle, which)) post(lua, arguments);
}

void emit_on_session(lua_State* lua, Extra which, std::initializer_list<Handle> arguments) {
    if (find_session_extra(lua, which)) post(lua, arguments);
}

}  // namespace ws
