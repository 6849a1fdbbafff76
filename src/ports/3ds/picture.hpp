#pragma once
// The upper screen. All that the GPU reads is a copy, so the lists and assets may change while it draws.

#include "ports/3ds/pica.hpp"
#include "ports/bare/console.hpp"

namespace ws::ctr {

class Picture {
public:
    /// Starts the GPU, which must be idle. `list` may be null.
    PictureUse draw(const DrawList* list, const UiList& ui);

    void forget_textures() { textures_.forget(); }

private:
    void use_flat(const Sheet& sheet);
    void add_quad(const Rectangle& area, const Rectangle& texels, Color top, Color bottom, Opacity opacity);
    void draw_sky(const DrawList* list);
    void draw_items(const DrawList& list);
    void add_command(const UiCommand& command);

    Textures textures_;
    Pica pica_;
    const Sheet* flat_sheet_ = nullptr;  ///< Of the quads that have not been drawn yet.
};

}  // namespace ws::ctr
