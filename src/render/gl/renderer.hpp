#pragma once
// The software renderer's picture, drawn with OpenGL ES 2 or WebGL 1.

#include "core/view/font_sheet.hpp"
#include "render/gl/atlas.hpp"
#include "render/gl/mesh_batch.hpp"
#include "render/gl/quad_batch.hpp"
#include "render/software/renderer.hpp"

namespace ws {

/// Its context must be current whenever it is made, used or destroyed. It keeps nothing that it cannot make
/// again, so after a context is lost, destroy it and make another. It is about 500 KB: keep it off the stack.
class GlRenderer {
public:
    /// Give it `linked_gl()` or what `load_gl` found.
    explicit GlRenderer(const GlApi& gl) : gl_(gl) {}

    /// False if the driver refused its shaders, or the context is lost.
    bool is_ready() const { return meshes_.is_ready() && quads_.is_ready(); }

    /// Paints every pixel of `size` in the lower left of the bound framebuffer, which should have 24 bits of
    /// depth. Neither side is over `largest_frame_side`. It sets the state that it needs, and expects the
    /// depth function, winding, masks and scissor that a context starts with.
    void draw(const DrawList& list, const UiList& ui, Viewport size);

private:
    Sprite sprite_of(const UiCommand& command) const;
    bool reserve_sprites(const DrawList& list, const UiList& ui);
    Rectangle place(const Sprite& sprite);
    void draw_sky(const DrawList& list, Viewport size);
    void add_command(const UiCommand& command);

    GlApi gl_;
    FontSheet font_;
    Atlas atlas_{gl_};
    MeshBatch meshes_{gl_, atlas_};
    QuadBatch quads_{gl_, atlas_};
    GlTexture sky_{gl_, TextureUnit::sky};  ///< One texel for each row of the frame, for fog to fade into.
    std::array<Rgba, largest_frame_side> sky_rows_;  ///< What `sky_` holds.
    int sky_height_ = 0;
};

}  // namespace ws
