#include "studio/export/ledger.hpp"

#include "core/api/encoding.hpp"
#include "core/api/handles.hpp"
#include "core/api/values.hpp"
#include "studio/debug/values.hpp"
#include "studio/folders/scene_text.hpp"
#include "studio/mods/data_values.hpp"

namespace ws::worlds {
namespace {

using ydoc::Object;
using ydoc::Value;

/// In the order that `Copier` writes them.
constexpr std::array<std::string_view, 6> record_keys{"id", "pos", "rot", "state", "animation", "inventory"};

/// Pushes a table's value, or nil. It makes no string, so Lua's memory stays exactly as it is.
void push_by_name(lua_State* lua, int table, std::string_view name) {
    table = lua_absindex(lua, table);
    if (!lua_istable(lua, table)) return lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING && ws::to_text(lua, -2) == name) return lua_remove(lua, -2);
    }
    lua_pushnil(lua);
}

struct Copy {
    std::array<std::vector<Byte>, record_keys.size()> values;  ///< Each is empty if it did not fit.
    Handle node;
};

/// Lua may leave its functions by longjmp, so they hold nothing with a destructor.
struct Copier {
    std::vector<Copy> records;
    std::vector<Byte> inventory;
    std::array<Byte, limits::node_data_bytes> scratch{};

    void copy(lua_State* lua, std::string_view key, std::vector<Byte>& into) {
        push_by_name(lua, -1, key);
        ByteWriter writer(scratch);
        if (encode(lua, -1, writer, Strictness::leave_out) == Encoded::fine)
            into.assign(writer.written().begin(), writer.written().end());
        lua_pop(lua, 1);
    }

    void copy_record(lua_State* lua) {
        Copy& record = records.emplace_back();
        for (std::size_t place = 0; place < record_keys.size(); ++place)
            copy(lua, record_keys[place], record.values[place]);
        push_by_name(lua, -1, "node");
        if (const Handle* handle = to_handle(lua, -1, ObjectType::node)) record.node = *handle;
        lua_pop(lua, 1);
    }

    bool copy_all(lua_State* lua) {
        lua_pushglobaltable(lua);
        push_by_name(lua, -1, "world_ledger");
        copy(lua, "inventory", inventory);
        push_by_name(lua, -1, "entities");
        if (!lua_istable(lua, -1)) return false;
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) copy_record(lua);
        return true;
    }
};

Object object_in(const Value& value) {
    return value.as<Object>() != nullptr ? *value.as<Object>() : Object{};
}

Inventory inventory_in(const Value& value) {
    Inventory inventory;
    for (const auto& [item, count] : object_in(value)) {
        if (count.number() >= 1) inventory[item] = static_cast<int>(std::min(count.number(), 1e6));
    }
    return inventory;
}

/// One with numbered keys among its names has no plain form.
bool is_plain_table(const Value& value) {
    return (value.as<Object>() != nullptr && !value[lua_pairs].is_defined()) || value == Value(ydoc::List{});
}

std::optional<PlayedEntity> entity_in(const Copy& copy, const World& world) {
    std::array<Value, record_keys.size()> values;
    for (std::size_t place = 0; place < values.size(); ++place)
        values[place] = value_of(decoded_node(copy.values[place]));
    const auto& [id, pos, rot, state, animation, inventory] = values;
    if (!is_plain_table(state) || !is_plain_table(animation) || !is_plain_table(inventory)) return {};

    PlayedEntity played{{.id = std::string(id.text()),
                         .state = object_in(state),
                         .animation = object_in(animation),
                         .inventory = inventory_in(inventory)}};
    if (pos.is_defined()) played.pos = lengths_of(pos);
    if (std::abs(rot.number(NAN)) <= 360) played.rot = static_cast<Angle>(std::lround(rot.number() * degree));
    if (const Scene* scene = find(world, copy.node.scene);
        scene != nullptr && exists(*scene, copy.node.node)) {
        const Node& node = scene->nodes[copy.node.node.index];
        played.pos = node.velocity == Vec3{} ? std::optional(node.local.pos) : std::nullopt;
        played.rot = node.spin == 0 ? std::optional(node.local.rot) : std::nullopt;
        played.scene = scene->id;
        played.node = copy.node.node;
    }
    return played;
}

}  // namespace

std::optional<Ledger> read_ledger(Game& game) {
    Vm& vm = *game.session().server().context().vm;
    if (vm.stopped()) return {};
    Copier copier;
    bool is_there = false;
    const Vm::Fuel fuel = vm.fuel();
    const bool went_well = vm.guard([&] {
        const int top = lua_gettop(vm.state());
        vm.set_fuel(Vm::unlimited);
        is_there = copier.copy_all(vm.state());
        lua_settop(vm.state(), top);
    });
    vm.set_fuel(fuel);
    if (!went_well || !is_there) return {};

    Ledger ledger{.inventory = inventory_in(value_of(decoded_node(copier.inventory)))};
    for (const Copy& copy : copier.records) {
        if (auto played = entity_in(copy, game.world())) ledger.entities.push_back(std::move(*played));
    }
    return ledger;
}

}  // namespace ws::worlds
