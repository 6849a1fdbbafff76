#include "core/api/member.hpp"
#include "core/api/values.hpp"

namespace ws {
namespace {

int read_default_controls(lua_State* lua) {
    lua_pushboolean(lua, static_cast<int>(client_of(lua).default_controls));
    return 1;
}

int write_default_controls(lua_State* lua) {
    client_of(lua).default_controls = lua_isnil(lua, 3) || check_flag(lua, 3, "default_controls");
    return 0;
}

int move(lua_State* lua) {
    Vector way = check_vector(lua, 1, "direction");
    way.y = 0;
    const lua_Number size = std::max<lua_Number>(length_of(way), 1);
    const std::optional<Vec3> level = in_thousandths({.x = way.x / size, .z = way.z / size}, 2 * unit);
    if (!level) fail_value(lua, 1, "direction", "a vector of ordinary numbers");
    ClientContext& client = client_of(lua);
    client.command.move_x = static_cast<std::int16_t>(level->x);
    client.command.move_z = static_cast<std::int16_t>(level->z);
    client.steered = true;
    return 0;
}

int jump(lua_State* lua) {
    client_of(lua).command.jump = true;
    return 0;
}

int run(lua_State* lua) {
    client_of(lua).runs = lua_isnone(lua, 1) || lua_toboolean(lua, 1) != 0;
    return 0;
}

using enum Sides;

constexpr Member members[] = {
    field("default_controls", client, read_default_controls, write_default_controls, "boolean",
          "Whether the stick, `jump` and `run` move the player. If not, the script steers."),
    function("move", client, 6, move, "(direction: vec)",
             "Walks this way for one tick; a vector shorter than 1 walks slower."),
    function("jump", client, 2, jump, "()", "Jumps, if the player can, during this tick."),
    function("run", client, 2, run, "(on: boolean)", "Runs until told otherwise."),
};

}  // namespace

const ApiTable character_table{"character", ApiTable::Kind::library, members,
                               "Steering this player's body. The server still enforces its speeds.", client};

}  // namespace ws
