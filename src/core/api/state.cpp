#include "core/api/state.hpp"

#include "core/api/encoding.hpp"
#include "core/api/handles.hpp"
#include "core/api/values.hpp"

namespace ws {
namespace {

/// Finding a key costs this much more for each hundred bytes of state.
constexpr int bytes_per_instruction = 100;

struct StateView {
    ObjectType type = ObjectType::state;
    PlayerId owner;
};

/// Null once its player has gone.
template <typename AnyWorld>
auto* table_of(AnyWorld& world, PlayerId owner) {
    auto* player = find(world, owner);
    if (!owner) return &world.state;
    return player != nullptr ? &player->state : nullptr;
}

void push_value(lua_State* lua, Bytes value) {
    ByteReader reader(value);
    decode(lua, reader);
}

int read(lua_State* lua) {
    const StateTable* table = table_of(*context_of(lua).world, as_object<StateView>(lua, 1).owner);
    if (table == nullptr) return 0;
    Vm::charge(lua, table->used() / bytes_per_instruction);
    push_value(lua, table->get(to_text(lua, 2)));
    return 1;
}

int write(lua_State* lua) {
    const PlayerId owner = as_object<StateView>(lua, 1).owner;
    const std::string_view name = owner ? "player.state" : "session.state";
    if (context_of(lua).role == Role::client) refuse_write(lua, name, to_text(lua, 2));
    World& world = *server_of(lua).writable;
    StateTable* table = table_of(world, owner);
    if (table == nullptr) return 0;
    const std::string_view key = check_name(lua, 2, "the key");
    const bool is_vec = to_object<Vector>(lua, 3, ObjectType::vec) != nullptr;
    if (lua_type(lua, 3) > LUA_TSTRING && !is_vec) {
        const std::optional<Vector> listed = to_vector(lua, 3);
        if (!listed) fail_value(lua, 3, key, "a boolean, a number, a string or a vec");
        push_object(lua, *listed);
        lua_replace(lua, 3);
    }

    ByteWriter writer(context_of(lua).environment.scratch);
    if (!lua_isnil(lua, 3)) static_cast<void>(encode(lua, 3, writer));
    Vm::charge(lua, 2 * table->used() / bytes_per_instruction);
    const StateTable::Outcome outcome = table->set(key, writer.written(), world.state_revision + 1);
    if (outcome == StateTable::Outcome::full) {
        fail(lua, {name, " is full: its keys and values hold at most ",
                   limits::state_bytes / limits::kilobyte, " KB"});
    }
    if (outcome == StateTable::Outcome::unchanged) return 0;
    ++world.state_revision;
    emit_change(lua, owner, key, writer.written());
    return 0;
}

int next_pair(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    return lua_next(lua, 1) != 0 ? 2 : 0;
}

/// Walks a copy, since a write moves its key to the end.
int pairs(lua_State* lua) {
    const StateTable* table = table_of(*context_of(lua).world, as_object<StateView>(lua, 1).owner);
    lua_pushcfunction(lua, next_pair);
    lua_newtable(lua);
    if (table == nullptr) return 2;
    table->for_each([lua](const StateTable::Item& item) {
        push_text(lua, item.key);
        push_value(lua, item.value);
        lua_rawset(lua, -3);
    });
    return 2;
}

using enum Sides;

constexpr Member members[] = {
    function("__index", both, read_price, read, "",
             "`state.key`: a boolean, a number, a string, a vec or nil."),
    function("__newindex", both, write_price, write, "",
             "`state.key = value`, on the server. Nil removes the key."),
    function("__pairs", both, 10, pairs, "", "`pairs(state)`"),
};

}  // namespace

const ApiTable state_table{"state", ApiTable::Kind::object,
                           members, "Values that the server writes and everyone reads.",
                           both,    ObjectType::state};

int push_state(lua_State* lua, PlayerId owner) {
    if (lua_rawgeti(lua, -1, static_cast<int>(Extra::state)) != LUA_TNIL) return 1;
    push_object(lua, StateView{.owner = owner});
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, -4, static_cast<int>(Extra::state));
    return 1;
}

void emit_change(lua_State* lua, PlayerId owner, std::string_view key, Bytes value) {
    if (owner ? !find_extra(lua, handle_of(owner), Extra::changed) : !find_session_extra(lua, Extra::changed))
        return;
    push_text(lua, key);
    push_value(lua, value);
    context_of(lua).scheduler.post(lua, 2);
}

}  // namespace ws
