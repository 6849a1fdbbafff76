#pragma once
// Textures in the GPU's own form. Each is known by what it looks like, since a scene that loads puts another
// at the same address, and so nobody has to tell of a change. Within one picture, its address is enough.

#include "core/view/draw_list.hpp"

namespace ws::gx {

class TextureCache {
public:
    enum class Fit : Byte {
        repeating,  ///< For a mesh.
        exact,      ///< For the UI.
    };

    void begin_picture();

    /// For what is drawn next. With no levels it is plain white.
    void use(TextureLevels levels, Fit fit);

    /// The same, for the RGBA texture that a picture has been copied to.
    void use_copy(std::uint32_t address, Vec2 size);

private:
    struct Kept {
        std::uint64_t looks = 0;
        const Texture* seen_at = nullptr;  ///< In this picture.
        Fit fit{};
        Vec2 size;
        std::uint32_t address = 0;  ///< Of its palette, which its levels follow.
    };

    const Kept& find(TextureLevels levels, Fit fit);
    Kept& add(TextureLevels levels, Fit fit);

    FixedVector<Kept, 512> kept_;
    std::size_t used_ = 0;
    const Texture* in_use_ = nullptr;
    Fit fit_in_use_{};
};

}  // namespace ws::gx
