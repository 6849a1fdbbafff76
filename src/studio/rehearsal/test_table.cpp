// The `test` table. A Lua error skips destructors, so each function has read its arguments before it makes an
// errand.

#include <limits>

#include "core/api/element_fields.hpp"
#include "core/api/handles.hpp"
#include "core/api/save.hpp"
#include "core/api/values.hpp"
#include "studio/rehearsal/input_file.hpp"
#include "studio/rehearsal/playtest.hpp"

namespace ws {
namespace {

const Player& check_player(lua_State* lua) {
    const Handle* handle = to_handle(lua, 1, ObjectType::player);
    const Player* player = handle != nullptr ? find(*context_of(lua).world, handle->player) : nullptr;
    if (player == nullptr) fail_value(lua, 1, "player", "a player who is in the session");
    return *player;
}

/// What the errand's signal fired is on top: a string says why it failed.
int raise_failure(lua_State* lua, int /*status*/, lua_KContext /*unused*/) {
    if (lua_type(lua, -1) == LUA_TSTRING) fail(lua, {to_text(lua, -1)});
    return 1;
}

int add_case(lua_State* lua) {
    const std::string_view name = check_text(lua, 1, "name");
    check_function(lua, 2, "fn");
    Playtest& playtest = Playtest::of(lua);
    playtest.add_case(name);
    push_stored(lua, Stored::requests);
    lua_pushvalue(lua, 2);
    lua_rawseti(lua, -2, -static_cast<int>(playtest.case_names().size()));
    return 0;
}

int join(lua_State* lua) {
    constexpr std::string_view option_names[] = {"name", "save"};
    if (lua_isnoneornil(lua, 1)) lua_newtable(lua), lua_insert(lua, 1);
    lua_settop(lua, 1);
    check_keys(lua, 1, "options", option_names);
    Playtest& playtest = Playtest::of(lua);
    if (playtest.seats_left() == 0) fail(lua, {"the session is full; raise 'players' in experience.lua"});
    PlayerName name{"Player", context_of(lua).world->players_joined + 1};
    if (push_raw_field(lua, 1, "name") != LUA_TNIL) name = {check_name(lua, -1, "name")};

    SaveData save;
    if (push_raw_field(lua, 1, "save") != LUA_TNIL) {
        if (!lua_istable(lua, 3)) fail_value(lua, 3, "save", "a table");
        for (lua_pushnil(lua); lua_next(lua, 3) != 0; lua_pop(lua, 1)) {
            if (!write_saved_value(lua, 4, save))
                fail(lua, {"'save' is over ", limits::save_bytes, " bytes"});
        }
    }
    playtest.begin(lua, {.kind = Errand::Kind::join, .text = std::string(name.view()), .save = save});
    return Scheduler::wait(lua, raise_failure);
}

int leave(lua_State* lua) {
    const PlayerId player = check_player(lua).id;
    Playtest::of(lua).begin(lua, {.kind = Errand::Kind::leave, .player = player});
    return Scheduler::wait(lua, raise_failure);
}

int hold(lua_State* lua) {
    const PlayerId player = check_player(lua).id;
    const std::string_view held = check_text(lua, 2, "buttons");
    const Tick ticks = lua_isnoneornil(lua, 3) ? 1 : check_ticks(lua, 3);
    Controls controls;
    const Text<200> complaint{std::string_view(parse_held(held, controls))};
    if (!complaint.empty()) fail(lua, {complaint});
    Playtest::of(lua).begin(
        lua, {.kind = Errand::Kind::hold, .player = player, .ticks = ticks, .controls = controls});
    return Scheduler::wait(lua, raise_failure);
}

int walk_to(lua_State* lua) {
    const Player& player = check_player(lua);
    const Vec3 target = check_vec3(lua, 2, "pos");
    Playtest::of(lua).begin(lua, {.kind = Errand::Kind::walk,
                                  .player = player.id,
                                  .target = target,
                                  .nearest = std::numeric_limits<Length>::max(),
                                  .scene = player.scene});
    return Scheduler::wait(lua, raise_failure);
}

int type_text(lua_State* lua) {
    const PlayerId player = check_player(lua).id;
    const bool cancels = lua_isnoneornil(lua, 2);
    const std::string_view text = cancels ? "" : check_text(lua, 2, "text");
    Playtest::of(lua).begin(lua, {.kind = Errand::Kind::type,
                                  .player = player,
                                  .text = cancels ? std::nullopt : std::optional<std::string>(text)});
    return Scheduler::wait(lua, raise_failure);
}

int look(lua_State* lua) {
    const Player& player = check_player(lua);
    Client& client = Playtest::of(lua).session().client(player.id);
    client.catch_up_camera();
    Camera& camera = client.camera();
    camera.yaw = wrap_angle(check_angle(lua, 2, "yaw"));
    if (!lua_isnoneornil(lua, 3))
        camera.pitch = std::clamp(check_angle(lua, 3, "pitch"), -quarter_turn, quarter_turn);
    return 0;
}

/// The path's first part is a layout's file or, for a tree from `ui.new`, its root's name. The newest wins.
Slot find_in_ui(const ElementTree& tree, const Package& package, std::string_view path) {
    Slot found = no_slot;
    for (Slot root = tree.first_under(no_slot); root != no_slot; root = tree[root].next_sibling) {
        const std::string_view name =
            tree[root].layout == EntryId::none ? tree[root].name : package.entry(tree[root].layout).name;
        if (path == name) found = root;
        const bool leads = path.starts_with(name) && path.size() > name.size() && path[name.size()] == '/';
        const Slot inside = leads ? tree.find(root, path.substr(name.size() + 1)) : no_slot;
        if (inside != no_slot) found = inside;
    }
    return found;
}

int read_ui_now(lua_State* lua, int /*status*/, lua_KContext /*unused*/) {
    const PlayerUi& ui = Playtest::of(lua).session().client(check_player(lua).id).ui();
    const Slot slot = find_in_ui(ui.tree, *context_of(lua).environment.package, check_text(lua, 2, "path"));
    lua_pushnil(lua);
    if (slot == no_slot) return 1;
    lua_newtable(lua);
    for (const ElementField& field : element_fields()) {
        field.push(lua, ui.tree[slot]);
        lua_setfield(lua, -2, field.name);
    }
    for (const auto& [name, flag] : {std::pair{"exists", true},
                                     {"focused", ui.menus.focus() == slot},
                                     {"shown", ui.tree.is_shown(slot)}}) {
        lua_pushboolean(lua, static_cast<int>(flag));
        lua_setfield(lua, -2, name);
    }
    return 1;
}

/// Online, it first waits for the news so far to reach the player.
int read_ui(lua_State* lua) {
    const Context& server = context_of(lua);
    if (!server.environment.is_online) return read_ui_now(lua, LUA_OK, 0);
    const PlayerId player = check_player(lua).id;
    check_text(lua, 2, "path");
    Playtest::of(lua).begin(lua,
                            {.kind = Errand::Kind::catch_up, .player = player, .ticks = server.world->now});
    return Scheduler::wait(lua, read_ui_now);
}

using enum Sides;

constexpr Member members[] = {
    function(
        "case", server, 0, add_case, "(name: string, fn: function)",
        "Adds a case. Each gets a fresh session, and runs as server code that no budget is charged for."),
    function("join", server, 0, join, "(options: {name: string?, save: table?}?): player",
             "Adds a player, and returns once their client has started."),
    function("leave", server, 0, leave, "(player: player)", "Removes a player."),
    function("hold", server, 0, hold, "(player: player, buttons: string, ticks: integer?)",
             R"(Holds buttons such as "up+b" for some ticks, then lets go.)"),
    function("walk_to", server, 0, walk_to, "(player: player, pos: vec)",
             "Walks in a straight line, until there or in another scene. An error when stuck."),
    function("look", server, 0, look, "(player: player, yaw: number, pitch: number?)", "Turns their camera."),
    function("type", server, 0, type_text, "(player: player, text: string?)",
             "Answers a text prompt; nil cancels it."),
    function(
        "ui", server, 0, read_ui, "(player: player, path: string): table?",
        R"(A copy of an element's fields, with `focused` and `shown`. The path is the layout file, then names: "hud/coins".)"),
};

}  // namespace

const ApiTable test_table{"test", ApiTable::Kind::library, members,
                          "Only in playtests, the files in `tests/`.", server};

}  // namespace ws
