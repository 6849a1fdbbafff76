#pragma once
// The kinds of block that a set of mods defines.

#include <memory>
#include <optional>

#include "core/base/problem.hpp"
#include "core/world/node.hpp"
#include "studio/blocks/block_state.hpp"
#include "studio/blocks/property.hpp"
#include "studio/blocks/resources.hpp"

namespace ws::worlds {

struct BlockType {
    std::string id;
    std::string title;
    PartKind kind = PartKind::part;
    bool is_breakable = true;          ///< By the bare hand. The spaxel mines anything.
    std::vector<Property> properties;  ///< With `color` if it can be painted, and `turn` if it can be turned.
};

/// One box or wedge of a block, as the part that it becomes.
struct Piece {
    Box box;  ///< Within the cell, whose lowest corner is the origin.
    Shape shape = Shape::block;
    Angle turn = 0;  ///< Of a wedge.
    PartKind kind = PartKind::part;
    Material material = Material::plastic;
    std::optional<Color> color;
    std::string texture;   ///< A resource's ID, or empty for the material's own.
    int transparency = 0;  ///< In thousandths.
    bool collides = true;
    friend bool operator==(const Piece&, const Piece&) = default;
};

/// Any number of threads may read it.
class BlockTypes {
public:
    /// Reports every mistake. False if there was one.
    [[nodiscard]] bool load(const Resources& resources, Reporter& reporter);

    /// In the order of the catalogue.
    std::span<const BlockType> all() const;
    const BlockType* find(std::string_view id) const;

    /// Its model, painted and turned. A block that no mod defines is a cube that says so.
    std::vector<Piece> pieces_of(const BlockState& state) const;

    /// Null for an ID that no model uses.
    const Texture* texture(std::string_view id) const;
};

}  // namespace ws::worlds
