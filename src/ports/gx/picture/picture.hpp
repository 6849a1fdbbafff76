#pragma once
// Draws the core's lists at their own size, and then enlarges that picture into the hidden frame. The video
// interface could stretch it too, but would blur it and halve its colours.

#include "ports/gx/picture/flat.hpp"

namespace ws::gx {

inline constexpr int picture_height = 240;
inline constexpr int narrow_picture = 320;
inline constexpr int wide_picture = 428;

class Picture {
public:
    /// Starts the GPU.
    explicit Picture(int width);

    /// The hidden frame is free. `list` may be null. Only its models' variants are read after this returns.
    void draw(const DrawList* list, const UiList& ui);

    /// Between `draw` and `show`, it adds to the picture.
    void draw_over(const UiList& ui) { draw_ui(ui, font_, textures_); }
    void show();

private:
    void enlarge();

    Vec2 size_;
    TextureCache textures_;
    FontSheet font_;
};

}  // namespace ws::gx
