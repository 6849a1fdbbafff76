#include "core/api/handles.hpp"
#include "core/api/values.hpp"

namespace ws {
namespace {

constexpr std::string_view mode_names[] = {"third", "first", "fixed"};

Camera& own(lua_State* lua) {
    return client_of(lua).camera;
}

int read_mode(lua_State* lua) {
    push_text(lua, mode_names[static_cast<int>(own(lua).mode)]);
    return 1;
}

int write_mode(lua_State* lua) {
    set_mode(own(lua), lua_isnil(lua, 3) ? CameraMode::third
                                         : static_cast<CameraMode>(check_choice(lua, 3, "mode", mode_names)));
    return 0;
}

int read_subject(lua_State* lua) {
    const ClientContext& client = client_of(lua);
    const Subject& subject = client.camera.subject;
    switch (subject.kind) {
    case Subject::Kind::own: push_handle(lua, handle_of(client.me)); break;
    case Subject::Kind::player: push_handle(lua, handle_of(subject.player)); break;
    case Subject::Kind::node:
        push_handle(lua, {.type = ObjectType::node, .scene = client.camera.scene, .node = subject.node});
        break;
    case Subject::Kind::point: push_vec3(lua, subject.point); break;
    }
    return 1;
}

int write_subject(lua_State* lua) {
    ClientContext& client = client_of(lua);
    Subject subject;
    if (const Handle* player = to_handle(lua, 3, ObjectType::player)) {
        if (player->player != client.me) subject = {.kind = Subject::Kind::player, .player = player->player};
    } else if (const Handle* node = to_handle(lua, 3, ObjectType::node)) {
        if (exists(client, *node)) subject = {.kind = Subject::Kind::node, .node = node->node};
    } else if (!lua_isnil(lua, 3)) {
        if (!to_vector(lua, 3)) fail_value(lua, 3, "subject", "a player, a node or a point");
        subject = {.kind = Subject::Kind::point, .point = check_vec3(lua, 3, "subject")};
    }
    client.camera.subject = subject;
    return 0;
}

int read_locked(lua_State* lua) {
    lua_pushboolean(lua, static_cast<int>(own(lua).locked));
    return 1;
}

int write_locked(lua_State* lua) {
    own(lua).locked = !lua_isnil(lua, 3) && check_flag(lua, 3, "locked");
    return 0;
}

int read_pos(lua_State* lua) {
    const Camera& camera = own(lua);
    push_vec3(lua, camera.mode == CameraMode::fixed && camera.has_station ? camera.station : camera.view.eye);
    return 1;
}

int write_pos(lua_State* lua) {
    Camera& camera = own(lua);
    if (!lua_isnil(lua, 3)) camera.station = check_vec3(lua, 3, "pos");
    camera.has_station = !lua_isnil(lua, 3);
    return 0;
}

template <int Camera::*Setting, int Factor>
int read_number(lua_State* lua) {
    push_scaled(lua, own(lua).*Setting, Factor);
    return 1;
}

int write_yaw(lua_State* lua) {
    own(lua).yaw = wrap_angle(check_angle(lua, 3, "yaw"));
    return 0;
}

int write_pitch(lua_State* lua) {
    own(lua).pitch = lua_isnil(lua, 3)
                         ? Camera{}.pitch
                         : std::clamp(check_angle(lua, 3, "pitch"), -quarter_turn, quarter_turn);
    return 0;
}

int write_distance(lua_State* lua) {
    own(lua).distance =
        lua_isnil(lua, 3) ? Camera{}.distance : check_scaled(lua, 3, "distance", unit, 0, Camera::furthest);
    return 0;
}

int read_direction(lua_State* lua) {
    constexpr int fine = 1 << 24;
    const Vec3 way = direction(own(lua).yaw, own(lua).pitch, fine);
    const auto share = [](int value) { return static_cast<lua_Number>(value) / fine; };
    push_object(lua, Vector{.x = share(way.x), .y = share(way.y), .z = share(way.z)});
    return 1;
}

int shake(lua_State* lua) {
    const Length strength = check_scaled(lua, 1, "strength", unit, 0, 100 * unit);
    own(lua).shake_ticks = check_ticks(lua, 2);
    own(lua).shake = strength;
    return 0;
}

using enum Sides;

constexpr Member members[] = {
    field("mode", client, read_mode, write_mode, R"("third"|"first"|"fixed")",
          "In first person the body faces where it looks."),
    field("subject", client, read_subject, write_subject, "player|node|vec",
          "What it follows; nil is this player."),
    field("locked", client, read_locked, write_locked, "boolean",
          "Whether the player is kept from changing the mode."),
    field("pos", client, read_pos, write_pos, "vec",
          "Where it is. Writing it sets where the fixed camera stands."),
    field("yaw", client, read_number<&Camera::yaw, degree>, write_yaw, "number",
          "The heading that it looks along."),
    field("pitch", client, read_number<&Camera::pitch, degree>, write_pitch, "number",
          "From -90, straight down, to 90."),
    field("distance", client, read_number<&Camera::distance, unit>, write_distance, "number",
          "How far behind it follows, unless a wall is in the way."),
    field("direction", client, read_direction, nullptr, "vec", "The way that it looks, one long."),
    function("shake", client, 4, shake, "(strength: number, ticks: integer)",
             "Shakes it by up to `strength` units, fading out."),
};

}  // namespace

const ApiTable camera_table{"camera", ApiTable::Kind::library, members, "This player's camera.", client};

}  // namespace ws
