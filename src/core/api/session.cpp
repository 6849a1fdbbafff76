#include "core/api/comings_and_goings.hpp"
#include "core/api/handles.hpp"
#include "core/api/state.hpp"
#include "core/api/values.hpp"

namespace ws {
namespace {

int players(lua_State* lua) {
    push_players(lua, {});
    return 1;
}

int state(lua_State* lua) {
    push_stored(lua, Stored::session);
    return push_state(lua, {});
}

template <bool Shared>
int scene(lua_State* lua) {
    push_handle(lua, handle_of(open_scene(lua, check_scene_name(lua, 1), Shared).id));
    return 1;
}

int me(lua_State* lua) {
    push_handle(lua, handle_of(client_of(lua).me));
    return 1;
}

using enum Sides;

constexpr Member members[] = {
    signal("tick", both, Extra::tick, "()", "Once a tick."),
    signal("player_joined", both, Extra::player_joined, "(player: player)", "A player has joined."),
    signal("player_left", both, Extra::player_left, "(player: player)",
           "A player is leaving. On the server they can be read until the handler first waits."),
    function("players", both, 6, players, "(): player[]",
             "A fresh list, from every scene, in the order that they joined."),
    field("state", both, state, nullptr, "state", "Values for the whole session."),
    signal("changed", both, Extra::changed, "(key: string, value: any)",
           "A value in `session.state` has changed. A client hears each key's latest value once a tick."),
    function("scene", server, 10, scene<true>, "(name: string): scene",
             "The shared copy of a scene, loaded on demand."),
    function("new_scene", server, 10, scene<false>, "(name: string): scene", "A private copy of a scene."),
    field("me", client, me, nullptr, "player", "This client's player."),
    signal("scene_changed", client, Extra::scene_changed, "(scene: scene)",
           "This player has gone to another scene."),
};

}  // namespace

const ApiTable session_table{"session", ApiTable::Kind::library, members,
                             "The running experience: its players, scenes and shared state."};

}  // namespace ws
