#pragma once
// Fills a draw list, and keeps it within its budget.
//
// Things are written nearest first. The first that does not fit is taken out whole, and all that follow it
// are only counted, so what is missing from a picture is always the farthest.

#include "core/view/draw_list.hpp"

namespace ws {

class MeshWriter {
public:
    /// Empties the list of items.
    explicit MeshWriter(DrawList& list);

    /// Adds an item whose mesh is kept elsewhere.
    void add(const DrawItem& item);

    /// Starts an item that gets its triangles from the polygons that follow. With none, it is left out.
    void begin(const DrawItem& item);
    /// Convex, and counter-clockwise seen from the front.
    void add_polygon(std::span<const Vertex> corners);

    /// Ends one thing, which may be several items.
    void end_thing();

    /// Moves the see-through items to the end: decals, then the rest, farthest first.
    void finish();

private:
    bool make_room(int triangles, bool new_item);

    DrawList& list_;
    DrawItem next_;
    DrawItem* open_ = nullptr;
    int vertices_made_ = 0;
    int triangles_made_ = 0;
    int items_kept_ = 0;
    int triangles_kept_ = 0;
    bool full_ = false;
};

}  // namespace ws
