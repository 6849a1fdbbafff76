#pragma once
// Outlines and tinted volumes, drawn into a picture so that what is nearer hides them.

#include <deque>

#include "core/view/draw_list.hpp"
#include "studio/debug/sight.hpp"

namespace ws::worlds {

class Marks {
public:
    /// The list has its viewpoint. The marks of the picture before are freed.
    void begin(DrawList& list);

    /// A pixel or two wide at any distance.
    void lines(std::span<const Edge> edges, Color color, Opacity opacity = Opacity::full);
    void outline(const Solid& solid, Color color) { lines(edges_of(solid), color); }
    void volume(const Solid& solid, Color color, Opacity opacity, const Texture* texture = nullptr);

    /// Adds what another list holds.
    void include(const DrawList& other);

    /// Puts the list's opaque items first again.
    void end();

private:
    struct Mesh {
        std::vector<Vertex> vertices;
        std::vector<Triangle> triangles;
    };

    /// Four corners for each face, counter-clockwise and relative to the eye.
    void add(std::span<const Vec3> corners, Color color, Opacity opacity, const Texture* texture = nullptr);

    DrawList* list_ = nullptr;
    std::deque<Mesh> meshes_;
};

}  // namespace ws::worlds
