#include "core/api/rig.hpp"

#include "core/api/handles.hpp"
#include "core/api/values.hpp"
#include "core/base/suggestion.hpp"
#include "core/world/animation.hpp"

namespace ws {
namespace {

constexpr std::string_view play_options[] = {"loop", "speed"};
constexpr std::string_view pose_fields[] = {"pos", "rot", "scale"};
constexpr int fastest_play = 16 * unit;
constexpr std::size_t names_listed = 4;

/// The place of a name among the animations or the sub-objects of a part's model, or 0xff and why not.
template <typename Named>
Byte find_named(lua_State* lua, const Part& part, std::span<const Named> known, std::string_view what,
                std::string_view name, Complaint& complaint) {
    const auto found =
        std::find_if(known.begin(), known.end(), [name](const Named& each) { return each.name == name; });
    if (found != known.end()) return static_cast<Byte>(found - known.begin());
    if (part.model == EntryId::none) {
        complaint = {"the ", what, " '", name, "' needs a 'model'"};
        return Playing::nothing;
    }
    Suggestion suggestion(name);
    for (const Named& each : known) suggestion.consider(each.name);
    complaint = {"the model '",
                 context_of(lua).environment.package->entry(part.model).name,
                 "' has no ",
                 what,
                 " '",
                 name,
                 "'",
                 suggestion.hint(),
                 known.empty() ? "; it has none" : "; it has "};
    for (std::size_t place = 0; place < std::min(known.size(), names_listed); ++place)
        complaint.append({place == 0 ? "'" : ", '", known[place].name, "'"});
    if (known.size() > names_listed) complaint.append({" and ", known.size() - names_listed, " more"});
    return Playing::nothing;
}

Slot own_part(lua_State* lua) {
    const Slot part = own_scene(lua).nodes[own_node(lua)].part;
    if (part == no_slot) fail(lua, {"this node is a group, and only a part has a model"});
    return part;
}

/// The value on top of the stack, like the next.
Quaternion check_turn(lua_State* lua) {
    if (lua_type(lua, -1) == LUA_TNUMBER) return turn_of({0, check_angle(lua, -1, "rot"), 0});
    const std::optional<Vector> vector = to_vector(lua, -1);
    const std::optional<Vec3> angles =
        vector ? in_thousandths(*vector, widest_angle / degree * unit) : std::nullopt;
    if (!angles) fail_value(lua, -1, "rot", "a number of degrees, or {x, y, z} degrees");
    return turn_of(scale(*angles, degree, unit));
}

Vec3 check_scale(lua_State* lua) {
    constexpr int largest = limits::sub_object_scale * unit;
    if (const std::optional<int> factor = to_scaled(lua, -1, unit, 0, largest)) return all_axes(*factor);
    const std::optional<Vector> vector = to_vector(lua, -1);
    const std::optional<Vec3> factors = vector ? in_thousandths(*vector, largest) : std::nullopt;
    if (!factors || lower(*factors, {}) != Vec3{})
        fail_value(lua, -1, "scale", "a number or {x, y, z}, from 0 to 16");
    return *factors;
}

Displacement check_displacement(lua_State* lua, int table) {
    Displacement displacement;
    if (lua_isnoneornil(lua, table)) return displacement;
    check_keys(lua, table, "pose", pose_fields);
    if (push_raw_field(lua, table, "pos") != LUA_TNIL) displacement.pos = check_vec3(lua, -1, "pos");
    if (push_raw_field(lua, table, "rot") != LUA_TNIL) displacement.rot = check_turn(lua);
    if (push_raw_field(lua, table, "scale") != LUA_TNIL) displacement.scale = check_scale(lua);
    return displacement;
}

}  // namespace

Byte find_animation(lua_State* lua, const Scene& scene, Slot part, std::string_view name,
                    Complaint& complaint) {
    return find_named(lua, scene.parts[part], rig_of(scene, part).animations, "animation", name, complaint);
}

int play_node(lua_State* lua) {
    Scene& scene = writable_scene(lua);
    const Slot part = own_part(lua);
    Complaint complaint;
    Playing playing{find_animation(lua, scene, part, check_text(lua, 2, "animation"), complaint)};
    if (!complaint.empty()) fail(lua, {complaint});
    if (!lua_isnoneornil(lua, 3)) {
        check_keys(lua, 3, "options", play_options);
        if (push_raw_field(lua, 3, "loop") != LUA_TNIL) playing.loop = check_flag(lua, -1, "loop");
        if (push_raw_field(lua, 3, "speed") != LUA_TNIL)
            playing.speed =
                static_cast<std::int16_t>(check_scaled(lua, -1, "speed", unit, -fastest_play, fastest_play));
    }
    play_animation(scene, part, playing);
    return 0;
}

int stop_node(lua_State* lua) {
    play_animation(writable_scene(lua), own_part(lua), {});
    return 0;
}

int pose_node(lua_State* lua) {
    Scene& scene = writable_scene(lua);
    const Slot part = own_part(lua);
    const std::span<const SubObject> sub_objects = rig_of(scene, part).sub_objects;
    const std::string_view name = check_text(lua, 2, "sub_object");
    Complaint complaint;
    const Byte number = find_named(lua, scene.parts[part], sub_objects, "sub-object", name, complaint);
    if (!complaint.empty()) fail(lua, {complaint});
    const Displacement displacement = check_displacement(lua, 3);
    if (sub_objects[number].collides && !is_upright(displacement.rot))
        fail(lua, {"'", name, "' carries a collision shape, so it turns only about the vertical axis"});
    if (!pose_sub_object(scene, part, number, displacement))
        fail(lua, {"a scene poses at most ", limits::posed_sub_objects, " sub-objects at once"});
    return 0;
}

}  // namespace ws
