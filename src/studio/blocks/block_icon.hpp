#pragma once
// Pictures of one block state, away from any grid.
//
//     BlockIcons icons(types);
//     const Texture& icon = icons.of(state);
//     ui.add_image({x, y, icon.width, icon.height}, icon, {0, 0, icon.width, icon.height}, white);
//
//     BlockGhost ghost;
//     ghost.draw(state, types, {cell, cell}, list);  // After the scene and the chunks.

#include "studio/blocks/facets.hpp"

namespace ws::worlds {

class BlockIcons {
public:
    static constexpr int side = 24;

    /// The types outlive it.
    explicit BlockIcons(const BlockTypes& types) : types_(types) {}

    /// Seen from above a corner, on a clear ground. It is made once, and lasts as long as this.
    const Texture& of(const BlockState& state);

private:
    const BlockTypes& types_;
    std::map<std::string, std::shared_ptr<const Texture>> icons_;
};

/// Shows where blocks would go.
class BlockGhost {
public:
    /// Adds them to a list that has its viewpoint, in its order. The meshes last until the next call, so each
    /// ghost in a picture needs one of these.
    void draw(const BlockState& state, const BlockTypes& types, const CellBox& cells, DrawList& list,
              Opacity opacity = Opacity::half);

private:
    struct Mesh {
        TextureLevels texture;
        std::vector<Vertex> vertices;
        std::vector<Triangle> triangles;
    };

    void add(const Facet& facet);

    std::vector<Mesh> meshes_;
};

}  // namespace ws::worlds
