#include "core/view/mesh_writer.hpp"

namespace ws {

MeshWriter::MeshWriter(DrawList& list) : list_(list) {
    list.items.clear();
    list.triangles = 0;
    list.triangles_wanted = 0;
}

bool MeshWriter::make_room(int triangles, bool new_item) {
    list_.triangles_wanted += triangles;
    full_ = full_ || list_.triangles + triangles > limits::triangles || (new_item && list_.items.full());
    if (!full_) list_.triangles += triangles;
    return !full_;
}

void MeshWriter::add(const DrawItem& item) {
    if (make_room(static_cast<int>(item.mesh.triangles.size()), true)) list_.items.push_back(item);
}

void MeshWriter::begin(const DrawItem& item) {
    next_ = item;
    open_ = nullptr;
}

void MeshWriter::add_polygon(std::span<const Vertex> corners) {
    const int count = static_cast<int>(corners.size());
    if (!make_room(count - 2, open_ == nullptr)) return;
    if (open_ == nullptr) {
        open_ = &list_.items.push_back(next_);
        open_->mesh.vertices = std::span(list_.made_vertices).subspan(vertices_made_, 0);
        open_->mesh.triangles = std::span(list_.made_triangles).subspan(triangles_made_, 0);
    }

    MeshHandle& mesh = open_->mesh;
    const auto index = [&](int corner) { return static_cast<std::uint16_t>(mesh.vertices.size() + corner); };
    for (int corner = 2; corner < count; ++corner) {
        list_.made_triangles[triangles_made_++] = {{index(0), index(corner - 1), index(corner)}};
    }
    for (const Vertex& corner : corners) list_.made_vertices[vertices_made_++] = corner;
    mesh.vertices = {mesh.vertices.data(), mesh.vertices.size() + count};
    mesh.triangles = {mesh.triangles.data(), mesh.triangles.size() + count - 2};
}

void MeshWriter::end_thing() {
    if (!full_) {
        items_kept_ = list_.items.size();
        triangles_kept_ = list_.triangles;
    } else if (list_.items.size() > items_kept_) {
        list_.items.erase_if([&](const DrawItem& item) { return &item >= &list_.items[items_kept_]; });
        list_.triangles = triangles_kept_;
    }
}

void MeshWriter::finish() {
    DrawItem* end = list_.items.end();
    const auto move_to_end = [&](bool decals) {
        DrawItem* const last = end;
        for (DrawItem* item = last; item != list_.items.begin();) {
            --item;
            if (item->opacity != Opacity::full && item->decal == decals) std::swap(*item, *--end);
        }
        std::reverse(end, last);
    };
    move_to_end(false);
    move_to_end(true);
}

}  // namespace ws
