// glTF gives a node's place within its parent, and the engine wants its displacement from rest in the model's
// frame. That is exact unless a node that turns is under one that is stretched unevenly, or one that is
// stretched unevenly rests at a slant.

#include "pack/gltf_file.hpp"

namespace ws {
namespace {

/// Of all of a file's tracks together: far more than fits a model, and few enough to hold.
constexpr std::size_t most_keys = 500000;

struct Curve {
    std::vector<double> times;
    std::vector<Numbers> values;  ///< For a spline: the slope before, the value and the slope after.
    std::string interpolation;
    bool turns = false;

    bool is_spline() const { return interpolation == "CUBICSPLINE"; }
    const Numbers& value(std::size_t key) const { return values[is_spline() ? 3 * key + 1 : key]; }
};

Numbers mix(const Numbers& a, double share_of_a, const Numbers& b, double share_of_b) {
    Numbers sum{};
    for (std::size_t part = 0; part < sum.size(); ++part)
        sum[part] = a[part] * share_of_a + b[part] * share_of_b;
    return sum;
}

/// Along the shorter arc at an even pace. Halving the arc needs only roots, which every PC rounds alike.
Numbers turn_between(Numbers from, Numbers to, double share) {
    const auto normalised = [](const Numbers& numbers) {
        const auto [axis, w] = rotation_of(numbers);
        return Numbers{axis.x, axis.y, axis.z, w};
    };
    if (dot(point_of(from), point_of(to)) + from[3] * to[3] < 0) to = mix(to, -1, {}, 0);
    for (int halving = 0; halving < 6; ++halving) {
        const bool in_second_half = share >= 0.5;
        (in_second_half ? from : to) = normalised(mix(from, 1, to, 1));
        share = 2 * share - (in_second_half ? 1 : 0);
    }
    return mix(from, 1 - share, to, share);
}

Numbers value_at(const Curve& curve, double time) {
    constexpr double rounding = 1e-4;  // A key that is meant to be on a tick may be stored just after it.
    const std::size_t after =
        std::upper_bound(curve.times.begin(), curve.times.end(), time + rounding) - curve.times.begin();
    if (after == 0) return curve.value(0);
    const std::size_t before = after - 1;
    if (after == curve.times.size() || curve.interpolation == "STEP") return curve.value(before);

    const double gap = curve.times[after] - curve.times[before];
    const double t = std::max(time - curve.times[before], 0.0) / gap;
    if (curve.is_spline()) {
        const double arrived = t * t * (3 - 2 * t);
        const Numbers slopes = mix(curve.values[3 * before + 2], t * (t - 1) * (t - 1),
                                   curve.values[3 * after], t * t * (t - 1));
        return mix(mix(curve.value(before), 1 - arrived, curve.value(after), arrived), 1, slopes, gap);
    }
    return curve.turns ? turn_between(curve.value(before), curve.value(after), t)
                       : mix(curve.value(before), 1 - t, curve.value(after), t);
}

Curve read_curve(const GltfFile& file, const tinygltf::AnimationSampler& sampler, bool turns) {
    Curve curve{{}, file.read_accessor(sampler.output), sampler.interpolation, turns};
    for (const Numbers& time : file.read_accessor(sampler.input)) curve.times.push_back(time[0]);
    if (curve.times.empty() || !std::is_sorted(curve.times.begin(), curve.times.end()) ||
        curve.values.size() != curve.times.size() * (curve.is_spline() ? 3 : 1)) {
        throw_damaged("an animation's times are out of order, or do not match its values");
    }
    return curve;
}

Rotation turn_from_rest(const Rotation& now, const Rotation& rest, const NodeFrame& parent) {
    const Point axis = now.axis * rest.w - rest.axis * now.w - cross(now.axis, rest.axis);
    const Point seen = parent.turn(axis) * (parent.mirrors() ? -1 : 1);
    if (length(seen) == 0) return {};
    return {seen * (length(axis) / length(seen)), now.w * rest.w + dot(now.axis, rest.axis)};
}

/// Each of the model's axes is stretched like the node's own axes that lie along it.
Point scale_from_rest(const Numbers& now, const Numbers& rest, const NodeFrame& own) {
    Point change;
    for (std::size_t index = 0; index < own.axes.size(); ++index) {
        if (length(own.axes[index]) < 1e-9 || std::abs(rest[index]) < 1e-9) continue;
        const Point axis = own.axes[index] * (1 / length(own.axes[index]));
        change = change +
                 Point{axis.x * axis.x, axis.y * axis.y, axis.z * axis.z} * (now[index] / rest[index] - 1);
    }
    // Rounding must not take a node that shrinks to nothing below it.
    const auto factor = [](double by) { return std::abs(1 + by) < 1e-3 ? 0 : 1 + by; };
    return {factor(change.x), factor(change.y), factor(change.z)};
}

void set_channel(MeshKey& key, std::string_view path, const Numbers& value, const tinygltf::Node& node,
                 const PlacedNode& placed) {
    if (path == "translation") {
        key.pos = placed.parent.turn(point_of(value) - point_of(numbers_of(node.translation, 3, {})));
    } else if (path == "rotation") {
        key.rot = turn_from_rest(rotation_of(value), rotation_of(numbers_of(node.rotation, 4, {0, 0, 0, 1})),
                                 placed.parent);
    } else {
        key.scale = scale_from_rest(value, numbers_of(node.scale, 3, {1, 1, 1}), placed.own);
    }
}

MeshAnimation read_animation(const GltfFile& file, const tinygltf::Animation& source,
                             const std::map<int, PlacedNode>& nodes, std::size_t& keys_made) {
    const auto spend = [&keys_made](std::size_t keys) {
        keys_made += keys;
        if (keys_made > most_keys)
            throw GltfFault("has far more keys than fit a model; remove or shorten some animations");
    };
    std::map<std::pair<int, std::string>, Curve> curves;
    double seconds = 0;
    for (const tinygltf::AnimationChannel& channel : source.channels) {
        const std::string& path = channel.target_path;
        if (!nodes.contains(channel.target_node) ||
            (path != "translation" && path != "rotation" && path != "scale"))
            continue;
        const Curve& curve = curves[{channel.target_node, path}] =
            read_curve(file, item_at(source.samplers, channel.sampler, "sampler"), path == "rotation");
        spend(curve.times.size());
        seconds = std::max(seconds, curve.times.back());
    }
    if (seconds * ticks_per_second > limits::animation_ticks)
        throw GltfFault("the animation '" + source.name + "' is over two minutes long; shorten it");

    MeshAnimation animation{source.name,
                            std::max(static_cast<Tick>(std::lround(seconds * ticks_per_second)), 1)};
    for (const auto& [target, curve] : curves) {
        const PlacedNode& placed = nodes.at(target.first);
        std::vector<MeshKey>& keys = animation.tracks[placed.object];
        spend(animation.length + 1 - keys.size());
        keys.resize(animation.length + 1);
        for (Tick tick = 0; tick <= animation.length; ++tick)
            set_channel(keys[tick], target.second, value_at(curve, seconds * tick / animation.length),
                        file->nodes[target.first], placed);
    }
    return animation;
}

}  // namespace

std::vector<MeshAnimation> read_animations(const GltfFile& file, const std::map<int, PlacedNode>& nodes) {
    if (file->animations.size() > limits::animations) {
        throw GltfFault(Text<100>{"has ", file->animations.size(), " animations, and the limit is ",
                                  limits::animations, "; remove some"}
                            .c_str());
    }
    std::vector<MeshAnimation> animations;
    std::size_t keys_made = 0;
    for (const tinygltf::Animation& source : file->animations) {
        MeshAnimation& animation = animations.emplace_back(read_animation(file, source, nodes, keys_made));
        if (animation.name.empty()) animation.name = std::to_string(animations.size());
    }
    return animations;
}

}  // namespace ws
