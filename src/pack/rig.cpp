// An object becomes a sub-object if it has faces under it, and a name or a track. Any other is part of its
// parent, which changes nothing, since it never leaves rest. Of a track's keys, one for each tick, only those
// are kept that the engine's own blending would not give back.

#include "pack/rig.hpp"

#include "core/base/byte_stream.hpp"
#include "core/package/format.hpp"
#include "pack/collision.hpp"

namespace ws {
namespace {

struct Key {
    Tick tick = 0;
    Displacement value;
};

/// By sub-object.
using Tracks = std::map<Byte, std::vector<Key>>;

struct RigPlan {
    const Mesh& mesh;
    std::string_view place;
    Reporter& reporter;
    std::map<int, Byte> numbers;  ///< Of the objects that are sub-objects.
    std::vector<SubObject> sub_objects;
    std::vector<CollisionShape> shapes;
    std::vector<Tracks> animations;

    Byte carrier_of(int object) const {
        while (object != no_parent && !numbers.contains(object)) object = mesh.objects[object].parent;
        return object == no_parent ? whole_model : numbers.at(object);
    }
};

std::string_view cut_name(std::string_view name) {
    return name.substr(0, limits::name_bytes);
}

/// Those with tracks come first, since they cannot be done without.
std::set<int> choose_sub_objects(const RigPlan& plan) {
    const std::vector<MeshObject>& objects = plan.mesh.objects;
    const std::set<int> with_faces = objects_with_faces(plan.mesh);
    std::set<int> chosen;
    for (const MeshAnimation& animation : plan.mesh.animations) {
        for (const auto& [object, keys] : animation.tracks) {
            if (with_faces.contains(object)) chosen.insert(object);
        }
    }
    if (chosen.size() > limits::sub_objects) {
        plan.reporter.error(ProblemId::bad_model, plan.place,
                            {"animates ", chosen.size(), " sub-objects, and the limit is ",
                             limits::sub_objects, "; join some"});
        return {};
    }
    for (const int object : with_faces) {
        if (objects[object].name.empty() || chosen.contains(object)) continue;
        if (chosen.size() == limits::sub_objects) {
            plan.reporter.warning(
                ProblemId::bad_model, plan.place,
                {"has more than ", limits::sub_objects, " sub-objects, so scripts cannot pose '",
                 objects[object].name.c_str(), "' and those after it; join some"});
            break;
        }
        chosen.insert(object);
    }
    return chosen;
}

/// Parents get the lower numbers.
void number_sub_objects(RigPlan& plan, Point origin) {
    std::set<std::pair<int, int>> by_depth;
    for (const int object : choose_sub_objects(plan)) {
        int depth = 0;
        for (int each = object; each != no_parent; each = plan.mesh.objects[each].parent) ++depth;
        by_depth.emplace(depth, object);
    }
    for (const auto& [depth, number] : by_depth) {
        const MeshObject& object = plan.mesh.objects[number];
        if (longest_side(object.pivot - origin) * unit > limits::reach) {
            plan.reporter.error(
                ProblemId::bad_model, plan.place,
                {"the origin of '", object.name.c_str(), "' is too far from what is drawn; move it there"});
            continue;
        }
        plan.sub_objects.push_back(
            {cut_name(object.name), to_steps(object.pivot - origin), plan.carrier_of(object.parent)});
        plan.numbers[number] = static_cast<Byte>(plan.sub_objects.size() - 1);
    }
}

/// Why the engine cannot play a key, or nothing.
std::string_view fault_of(const MeshKey& key, bool collides) {
    constexpr double tilt_allowed = 0.005;  // About half a degree.
    if (longest_side(key.pos) * unit > limits::reach) return "moves it more than 1000 units";
    if (std::min({key.scale.x, key.scale.y, key.scale.z}) < 0 ||
        longest_side(key.scale) > limits::sub_object_scale)
        return "mirrors it, or scales it to more than 16 times its size at rest";
    if (collides && std::max(std::abs(key.rot.axis.x), std::abs(key.rot.axis.z)) > tilt_allowed)
        return "tilts it, but it carries a collision shape, and those turn only about the vertical axis";
    return {};
}

Displacement rounded(const MeshKey& key, bool upright) {
    const auto part = [](double value) {
        return static_cast<std::int16_t>(std::lround(value * Quaternion::one));
    };
    const auto [x, y, z] = key.rot.axis;
    const Quaternion turn{part(upright ? 0 : x), part(y), part(upright ? 0 : z), part(key.rot.w)};
    return {to_steps(key.pos), turn, to_steps(key.scale)};
}

/// Within about a thousandth of a unit and a tenth of a degree.
bool is_near(const Displacement& a, const Displacement& b) {
    const std::array<Vec3, 3> first = turned_axes(a.rot);
    const std::array<Vec3, 3> second = turned_axes(b.rot);
    return longest_side(a.pos - b.pos) <= 1 && longest_side(a.scale - b.scale) <= 1 &&
           std::max(longest_side(first[0] - second[0]), longest_side(first[1] - second[1])) <= whole / 500;
}

/// At most 60 degrees, over which blending keeps an even pace between ticks too.
bool is_small_turn(Quaternion from, Quaternion to) {
    const Wide cosine_of_half = dot(Vec3{from.x, from.y, from.z}, {to.x, to.y, to.z}) + from.w * to.w;
    return magnitude(cosine_of_half) >> Quaternion::bits >= cosine(30 * degree) >>
           (sine_bits - Quaternion::bits);
}

std::vector<Key> needed_keys(const std::vector<Displacement>& values) {
    const auto is_steady = [&](const Displacement& value) { return is_near(value, values.front()); };
    std::vector<Key> keys{{0, values.front()}};
    if (std::all_of(values.begin(), values.end(), is_steady))
        return is_steady({}) ? std::vector<Key>{} : keys;

    constexpr Tick longest_gap = 2 * ticks_per_second;  // Bounds the search.
    const auto spans = [&](Tick from, Tick to) {
        for (Tick tick = from + 1; tick < to; ++tick) {
            if (!is_near(blend(values[from], values[to], scale(whole, tick - from, to - from)), values[tick]))
                return false;
        }
        return to - from <= longest_gap && is_small_turn(values[from].rot, values[to].rot);
    };
    for (Tick tick = 1; tick < std::ssize(values); ++tick) {
        if (tick + 1 == std::ssize(values) || !spans(keys.back().tick, tick + 1))
            keys.push_back({tick, values[tick]});
    }
    return keys;
}

Tracks build_tracks(const RigPlan& plan, const MeshAnimation& animation) {
    Tracks tracks;
    for (const auto& [object, keys] : animation.tracks) {
        if (!plan.numbers.contains(object)) continue;
        const SubObject& moved = plan.sub_objects[plan.numbers.at(object)];
        std::vector<Displacement> values;
        for (const MeshKey& key : keys) {
            if (const std::string_view fault = fault_of(key, moved.collides); !fault.empty()) {
                plan.reporter.error(
                    ProblemId::bad_model, plan.place,
                    {"'", moved.name, "': the animation '", animation.name.c_str(), "' ", fault});
                return {};
            }
            values.push_back(rounded(key, moved.collides));
        }
        if (auto needed = needed_keys(values); !needed.empty())
            tracks[plan.numbers.at(object)] = std::move(needed);
    }
    return tracks;
}

void write_tracks(ByteWriter& out, const Tracks& tracks) {
    std::size_t size = 0;
    for (const auto& [sub_object, keys] : tracks) size += 3 + keys.size() * format::key_bytes;
    out.u32(static_cast<std::uint32_t>(size));
    for (const auto& [sub_object, keys] : tracks) {
        out.u8(sub_object);
        out.u16(static_cast<std::uint16_t>(keys.size()));
        for (const auto& [tick, value] : keys) {
            out.u16(tick);
            out.vector(value.pos);
            for (const int part : {value.rot.x, value.rot.y, value.rot.z, value.rot.w}) out.u16(part);
            for (const int factor : {value.scale.x, value.scale.y, value.scale.z}) out.u16(factor);
        }
    }
}

/// Empty if it is too large.
std::vector<Byte> encode(const RigPlan& plan, bool for_server) {
    const auto shapes = std::span(plan.shapes).first(for_server ? plan.shapes.size() : 0);
    std::vector<Byte> blob(format::largest_model);
    ByteWriter out(blob);
    for (const std::size_t count : {plan.sub_objects.size(), shapes.size(), plan.animations.size()})
        out.u8(static_cast<Byte>(count));
    for (const SubObject& each : plan.sub_objects) {
        out.short_text(for_server ? each.name : "");
        out.vector(each.pivot);
        out.u8(each.parent);
    }
    for (const CollisionShape& shape : shapes) {
        out.u8(shape.wedge ? 1 : 0);
        out.u8(shape.pose.rot / eighth_turn);
        out.vector(shape.pose.pos);
        out.vector(shape.size);
        out.u8(shape.sub_object);
    }
    for (std::size_t number = 0; number < plan.animations.size(); ++number) {
        out.short_text(for_server ? cut_name(plan.mesh.animations[number].name) : "");
        out.u16(plan.mesh.animations[number].length);
        Tracks tracks = plan.animations[number];
        std::erase_if(
            tracks, [&](const auto& track) { return for_server && !plan.sub_objects[track.first].collides; });
        write_tracks(out, tracks);
    }
    blob.resize(out.failed() ? 0 : out.written().size());
    return blob;
}

}  // namespace

std::set<int> objects_with_faces(const Mesh& mesh) {
    std::set<int> found;
    for (int object = 0; object < std::ssize(mesh.objects); ++object) {
        if (mesh.objects[object].triangles.empty()) continue;
        for (int each = object; each != no_parent && found.insert(each).second;)
            each = mesh.objects[each].parent;
    }
    return found;
}

BuiltRig build_rig(const Mesh& mesh, Point origin, std::string_view place, Reporter& reporter) {
    RigPlan plan{mesh, place, reporter};
    number_sub_objects(plan, origin);
    for (auto [shape, object] : fit_shapes(mesh, origin, place, reporter)) {
        shape.sub_object = plan.carrier_of(object);
        for (Byte each = shape.sub_object; each != whole_model; each = plan.sub_objects[each].parent)
            plan.sub_objects[each].collides = true;
        plan.shapes.push_back(shape);
    }
    for (const MeshAnimation& animation : mesh.animations)
        plan.animations.push_back(build_tracks(plan, animation));

    BuiltRig built{.drawn = encode(plan, false)};
    for (int object = 0; object < std::ssize(mesh.objects); ++object)
        built.sub_objects.push_back(plan.carrier_of(object));
    if (plan.sub_objects.empty() && plan.shapes.empty() && plan.animations.empty()) return built;
    built.served = encode(plan, true);
    if (built.drawn.empty() || built.served.empty()) {
        reporter.error(ProblemId::bad_model, place,
                       {"its animations take more than ", format::largest_model / limits::kilobyte,
                        " KB; remove or shorten some"});
    }
    return built;
}

}  // namespace ws
