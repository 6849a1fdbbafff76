#pragma once
// Takes a mesh from its own frame to the screen: into the eye's frame, through the clip planes, onto the
// frame.
//
// An edge is always cut from its inner end, so two triangles that share it get the very same new corner.

#include "core/view/frustum.hpp"
#include "render/software/rasteriser.hpp"

namespace ws {

class Projector {
public:
    Projector(const DrawList& list, Frame& frame);

    void draw(const DrawItem& item);

private:
    /// Right, up and ahead of the eye, in 1/256 of a `Length`.
    using Position = std::array<Wide, 3>;

    struct Corner {
        Position position{};
        unsigned outside = 0;  ///< One bit for each clip plane that it lies beyond.
        ScreenPoint screen;    ///< Only its varyings mean anything while it is outside.
    };

    Position seen(Vec3 direction, int extra_bits) const;
    const Corner& corner_of(const DrawItem& item, int vertex);
    Wide clearance(const Position& position, int plane) const;
    void project(Corner& corner) const;
    Corner cut(const Corner& inner, const Corner& outer, int plane) const;
    void clip_and_fill(const Corner& a, const Corner& b, const Corner& c);

    Rasteriser rasteriser_;
    Vec3 eye_;
    ViewAxes view_;
    Viewport viewport_;
    Wide focal_length_;  ///< In subpixels.
    Wide far_;

    // The item that is being drawn.
    Position origin_{};
    std::array<Position, 3> axes_{};
    Wide depth_scale_ = 0;

    /// The vertices that were met last, each in the place that its index gives.
    static constexpr int cache_size = 16;
    std::array<int, cache_size> cached_{};
    std::array<Corner, cache_size> cache_;
};

}  // namespace ws
