#pragma once
// Which of a scene's baked shadows are still true in one frame, and how many the frame has room for.
//
// Parts are compared with how they stood when the scene was packed, so nothing is remembered between frames
// and no change can be missed.

#include "core/package/scene_assets.hpp"
#include "core/view/faces.hpp"
#include "core/world/scene.hpp"

namespace ws {

Placing placing_of(const Scene& scene, int part);

/// Whether it blocks the sun for the player in this slot. Its texture is not looked at.
bool casts_shadow(const Scene& scene, int part, int viewer);

/// How one face is drawn: in pieces if it has any, and else whole.
struct FaceShade {
    Fraction depth = 0;  ///< Of the shade on the whole face.
    Bytes pieces;
    BitSet<sunlit + 1> dark;  ///< The patches whose casters all still stand.
};

class Shading {
public:
    Shading(const Scene& scene, const SceneAssets& assets, int viewer);

    /// Pieces go to the faces that ask first, until the frame's allowance is spent.
    FaceShade shade_of(int part, int face);

    /// After a frame that wanted `excess` triangles too many: whether to write it again with fewer pieces.
    /// The second time there are none, so shadows are never what keeps a frame over its budget.
    bool cut_back(int excess);

private:
    bool all_cast(Bytes casters) const;
    bool afford(int triangles);

    std::span<const BakedPart> baked_;
    PartSet unchanged_;
    std::array<Byte, limits::parts / 8> casting_{};
    int allowance_ = limits::triangles;
    int spent_ = 0;
    bool was_cut_ = false;
};

}  // namespace ws
