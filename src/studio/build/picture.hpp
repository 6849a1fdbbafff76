#pragma once
// What a builder sees of a room: its blocks and entities, the other builders, and what is selected or aimed
// at.

#include "core/view/stage.hpp"
#include "studio/blocks/block_icon.hpp"
#include "studio/blocks/chunk_meshes.hpp"
#include "studio/build/editor.hpp"

namespace ws::worlds {

/// It is for one site of an editor, and must not be drawn once that is gone. Keep it off the stack.
class Picture {
public:
    explicit Picture(const Editor& editor);

    /// It lasts until the next.
    const DrawList& draw(Viewport viewport, Fraction between_ticks, bool shows_aim);

private:
    const Texture* texture_of(const Placed& placed) const;
    void dress();
    void add_builders(Fraction between_ticks);
    void mark_selection(const Selection& selection, Color color);
    void mark_aim();
    void mark_ground();

    const Editor* editor_;
    const Site* site_;
    ChunkMeshes blocks_;

    std::unique_ptr<Scene> scene_;
    std::uint64_t dressed_revision_ = 0;
    int dressed_reloads_ = -1;
    std::vector<std::pair<Solid, Color>> unseen_;  ///< Entities that the scene does not draw.
    Memory asset_memory_{SceneAssets::block_bytes};
    SceneAssets assets_;
    Stage stage_;
    DrawList list_;

    DrawList builders_;
    VertexPool builders_vertices_;
    Marks marks_;
    BlockGhost ghost_;
};

}  // namespace ws::worlds
