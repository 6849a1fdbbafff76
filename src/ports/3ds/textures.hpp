#pragma once
// Copies of the textures that have been drawn, in the GPU's form and where it can read them.
// A host's game loads its scenes with no notice, so each copy is checked once in each frame that uses it.

#include "core/view/draw_list.hpp"
#include "ports/3ds/kernel.hpp"

namespace ws::ctr {

struct Sheet {
    enum class Format : Byte { rgba5551 = 2, rgb565 = 3, luminance = 7 };

    Word address = 0;  ///< Physical.
    Vec2 size;
    Format format{};
    int smaller_levels = 0;
};

class Textures {
public:
    static constexpr int ramp_steps = 256;

    Textures();

    const Sheet& plain() const { return plain_; }
    const Sheet& font() const { return font_; }
    static Rectangle texels_of(GlyphId glyph);

    /// From black to white, left to right.
    const Sheet& ramp() const { return ramp_; }

    // If there is no room these give `plain`, and the next frame starts afresh.

    const Sheet& for_mesh(TextureLevels levels) { return levels.empty() ? plain_ : find(levels, true); }
    const Sheet& for_ui(const Texture& texture) { return find({&texture, 1}, false); }

    /// The GPU may still be drawing with them, since nothing is written over until the next frame.
    void forget() { is_stale_ = true; }

    void begin_frame();
    void end_frame() const;

private:
    struct Copy {
        const Texture* texture = nullptr;
        bool stretched = false;
        Word checked_in = 0;  ///< A frame.
        Word hash = 0;
        Sheet sheet;
    };
    static constexpr int most_copies = 1024;

    const Sheet& find(TextureLevels levels, bool stretched);
    Sheet copy(TextureLevels levels, bool stretched);

    Sheet plain_;
    Sheet font_;
    Sheet ramp_;

    Block memory_;
    std::size_t used_ = 0;
    std::size_t used_before_frame_ = 0;
    std::array<Copy, 2 * most_copies> copies_{};  ///< A hash table, which is never over half full.
    int count_ = 0;
    Word frame_ = 0;
    bool is_stale_ = false;
};

}  // namespace ws::ctr
