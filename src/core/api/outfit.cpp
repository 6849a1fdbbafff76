#include "core/api/outfit.hpp"

#include "core/api/values.hpp"

namespace ws {
namespace {

constexpr int table_price = 10;

struct Garment {
    const char* name;
    Color Outfit::*color;
};

struct Accessory {
    const char* name;
    EntryId Outfit::*asset;
    EntryKind kind;
};

constexpr std::string_view keys[] = {"coat", "skin", "hair", "face", "hat"};
constexpr Garment garments[] = {{"coat", &Outfit::coat}, {"skin", &Outfit::skin}, {"hair", &Outfit::hair}};
constexpr Accessory accessories[] = {{"face", &Outfit::face, EntryKind::texture},
                                     {"hat", &Outfit::hat, EntryKind::model}};

/// An outfit goes from scene to scene, so it may name the assets of any of them.
EntryId check_accessory(lua_State* lua, int index, const Accessory& accessory) {
    if (lua_toboolean(lua, index) == 0) return EntryId::none;
    if (lua_type(lua, index) != LUA_TSTRING)
        fail_value(lua, index, accessory.name, "a file's name, without its folder and extension, or false");
    const Package& package = *context_of(lua).environment.package;
    const std::string_view name = to_text(lua, index);
    const EntryId id = package.find(accessory.kind, name);
    if (id == EntryId::none)
        fail(lua, {"there is no ", path_of(accessory.kind, name), package.hint(accessory.kind, name)});
    return id;
}

}  // namespace

Outfit check_outfit(lua_State* lua, int index, Outfit worn) {
    index = lua_absindex(lua, index);
    Vm::charge(lua, table_price);
    check_keys(lua, index, "avatar", keys);
    for (const Garment& garment : garments) {
        if (push_raw_field(lua, index, garment.name) != LUA_TNIL) {
            const std::optional<Color> color = to_color(lua, -1);
            if (!color) fail_value(lua, -1, garment.name, "{r, g, b}, each from 0 to 255, or \"#rrggbb\"");
            worn.*garment.color = *color;
        }
        lua_pop(lua, 1);
    }
    for (const Accessory& accessory : accessories) {
        if (push_raw_field(lua, index, accessory.name) != LUA_TNIL)
            worn.*accessory.asset = check_accessory(lua, -1, accessory);
        lua_pop(lua, 1);
    }
    return worn;
}

void push_outfit(lua_State* lua, const Outfit& outfit) {
    Vm::charge(lua, table_price);
    lua_createtable(lua, 0, std::size(keys));
    for (const Garment& garment : garments) {
        push_color(lua, outfit.*garment.color);
        lua_setfield(lua, -2, garment.name);
    }
    for (const Accessory& accessory : accessories) {
        const EntryId id = outfit.*accessory.asset;
        // False rather than nil, so that writing the copy back takes off what was put on since.
        if (id == EntryId::none) {
            lua_pushboolean(lua, 0);
        } else {
            push_text(lua, context_of(lua).environment.package->entry(id).name);
        }
        lua_setfield(lua, -2, accessory.name);
    }
}

}  // namespace ws
