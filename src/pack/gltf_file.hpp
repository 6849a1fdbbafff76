#pragma once
// A glTF file as tinygltf parses it. That checks few of the numbers in it, so each is checked here, as it is
// used. Whatever is wrong throws a `GltfFault`, which `read_gltf` reports.

#include <stdexcept>

#include <tiny_gltf.h>

#include "pack/mesh.hpp"
#include "pack/model_source.hpp"

namespace ws {

/// Its text follows the file's name.
struct GltfFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

[[noreturn]] void throw_damaged(const std::string& cause);

template <typename Item>
const Item& item_at(const std::vector<Item>& items, int index, const char* what) {
    if (index < 0 || index >= std::ssize(items))
        throw_damaged(std::string("it lacks the ") + what + " " + std::to_string(index));
    return items[index];
}

/// One element of an accessor, or a node's property. What it lacks is 0.
using Numbers = std::array<double, 4>;

inline Point point_of(const Numbers& numbers) {
    return {numbers[0], numbers[1], numbers[2]};
}

/// A property of `count` numbers, or `absent`.
Numbers numbers_of(const std::vector<double>& property, std::size_t count, Numbers absent);

/// Where a node's origin and the ends of its axes lie.
struct NodeFrame {
    Point origin;
    std::array<Point, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

    Point turn(Point v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
    bool mirrors() const { return dot(cross(axes[0], axes[1]), axes[2]) < 0; }
};

/// A node of the scene, as it has become an object of the mesh.
struct PlacedNode {
    int object = 0;
    NodeFrame parent;
    NodeFrame own;
};

Rotation rotation_of(const Numbers& numbers);

class GltfFile {
public:
    explicit GltfFile(const ModelSource& source);

    const tinygltf::Model* operator->() const { return &model_; }

    /// With normalised integers scaled.
    std::vector<Numbers> read_accessor(int index) const;

    /// Reports a picture that is damaged or too large, by the name `place`.
    std::optional<Picture> read_picture(int index, std::string_view place, Reporter& reporter) const;

private:
    Bytes view_at(int index) const;
    bool read_beside(const std::string& uri, std::vector<Byte>& bytes);

    const ModelSource& source_;
    tinygltf::Model model_;
    std::string unread_;  ///< Why the last file that could not be read could not.
    std::size_t bytes_beside_ = 0;
    mutable std::size_t elements_read_ = 0;  ///< Of all accessors, each time that a node or a track uses one.
};

/// Samples each animation at each tick. `nodes` is by the file's own numbers.
std::vector<MeshAnimation> read_animations(const GltfFile& file, const std::map<int, PlacedNode>& nodes);

}  // namespace ws
