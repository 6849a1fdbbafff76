#include "core/api/save.hpp"

#include "core/api/encoding.hpp"
#include "core/api/handles.hpp"
#include "core/api/values.hpp"

namespace ws {
namespace {

struct SaveView {
    ObjectType type = ObjectType::save;
    PlayerId owner;
};

/// Null once its player has gone.
SaveData* own(lua_State* lua) {
    const PlayerId owner = as_object<SaveView>(lua, 1).owner;
    return find(*context_of(lua).world, owner) != nullptr ? &server_of(lua).saves[owner.index] : nullptr;
}

int get(lua_State* lua) {
    lua_settop(lua, 3);
    const std::string_view key = check_name(lua, 2, "key");
    const SaveData* save = own(lua);
    ByteReader value(save != nullptr ? saved_value(*save, key) : Bytes{});
    if (!value.rest().empty()) decode(lua, value);
    return 1;
}

int set(lua_State* lua) {
    lua_settop(lua, 3);
    SaveData* save = own(lua);
    lua_pushboolean(lua, static_cast<int>(save != nullptr && write_saved_value(lua, 2, *save)));
    return 1;
}

int version(lua_State* lua) {
    const SaveData* save = own(lua);
    if (save == nullptr || save->version == SaveData::never_written) return 0;
    lua_pushinteger(lua, save->version);
    return 1;
}

using enum Sides;

constexpr Member members[] = {
    function("get", server, 10, get, "(key: string, default: any): any",
             "A copy of what was saved, or the default."),
    function("set", server, 20, set, "(key: string, value: any): boolean",
             "Saves plain data; nil removes the key. False, with nothing changed, when it would pass 2 KB."),
    field("version", server, version, nullptr, "integer?",
          "The version of the experience that last wrote it."),
};

}  // namespace

const ApiTable save_table{"save",  ApiTable::Kind::object,
                          members, "A player's save. It stays writable in `player_left`.",
                          server,  ObjectType::save};

int push_save(lua_State* lua) {
    push_extras(lua, 1);
    if (lua_rawgeti(lua, -1, static_cast<int>(Extra::save)) != LUA_TNIL) return 1;
    push_object(lua, SaveView{.owner = own_player(lua).id});
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, -4, static_cast<int>(Extra::save));
    return 1;
}

bool write_saved_value(lua_State* lua, int key, SaveData& save) {
    const Environment& environment = context_of(lua).environment;
    const std::string_view name = check_name(lua, key, "key");
    ByteWriter writer(environment.scratch.first(limits::save_bytes));
    const Encoded result =
        lua_isnil(lua, key + 1) ? Encoded::fine : encode(lua, key + 1, writer, Strictness::no_handles);
    if (result == Encoded::not_plain)
        fail(lua, {"a save may hold only booleans, numbers, strings, vecs and tables of those"});
    if (result == Encoded::too_deep) fail(lua, {"'", name, "' ", explain(result, limits::save_bytes)});
    if (result == Encoded::too_big || !set_saved_value(save, name, writer.written())) return false;
    const int current = environment.package->header().version;
    if (std::exchange(save.version, current) != current) save.changed = true;
    return true;
}

}  // namespace ws
