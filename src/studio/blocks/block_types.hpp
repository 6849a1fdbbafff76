#pragma once
// The kinds of block that a set of mods defines.

#include <memory>
#include <optional>

#include "core/base/problem.hpp"
#include "core/world/node.hpp"
#include "studio/blocks/block_state.hpp"
#include "studio/blocks/cell.hpp"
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

inline constexpr int most_pieces = 8;

/// One box or wedge of a block, as the part that it becomes.
struct Piece {
    Box box;  ///< Within the cell, whose lowest corner is the origin.
    Shape shape = Shape::block;
    Angle turn = 0;  ///< Of a wedge. The box is as it lies after turning.
    PartKind kind = PartKind::part;
    Material material = Material::plastic;
    std::optional<Color> color;  ///< Of a trigger or a barrier, how it shows while building.
    std::string texture;         ///< A resource's ID, or empty for the material's own.
    int transparency = 0;        ///< In thousandths.
    bool collides = true;
    friend bool operator==(const Piece&, const Piece&) = default;
};

/// Whether the pieces of two such blocks that are neighbours along an axis (0 for x) look and act like one.
bool joins_along(const Piece& piece, int axis);

/// The one part that stands for this piece in each of the cells.
Piece stretched_over(Piece piece, const CellBox& cells);

/// Any number of threads may read it.
class BlockTypes {
public:
    /// Reports every mistake. False if there was one.
    [[nodiscard]] bool load(const Resources& resources, Reporter& reporter);

    /// In the order of the catalogue. Air is the last of the core's.
    std::span<const BlockType> all() const;
    const BlockType* find(std::string_view id) const;

    /// Its model, painted and turned. A block that no mod defines is a cube that says so.
    std::vector<Piece> pieces_of(const BlockState& state) const;

    /// Null for an ID that no model uses.
    const Texture* texture(std::string_view id) const;

    /// Without the properties that have their initial values, so that states which mean the same are equal.
    BlockState plainest(BlockState state) const;

private:
    struct Known {
        std::size_t place = 0;  ///< In `types_`.
        std::vector<Piece> pieces;
    };

    std::vector<BlockType> types_;
    std::map<std::string, Known, std::less<>> known_;
    std::map<std::string, std::shared_ptr<const Texture>, std::less<>> textures_;
};

}  // namespace ws::worlds
