#pragma once
// One frame's commands for the PICA200. A pixel is texel x corner's colour x tint, faded by a second texture.

#include "ports/3ds/textures.hpp"

namespace ws::ctr {

struct Corner {
    std::array<std::int16_t, 4> place{};  ///< The last is 1.
    std::array<std::int16_t, 2> texel{};
    Color color;
    Byte alpha = 255;
};
static_assert(sizeof(Corner) == 16);

using Row = std::array<float, 4>;

/// The vertex shader's constants. The first five are multiplied with a corner's place.
struct Uniforms {
    // The screen is sideways, and depth runs from -w at the near plane to 0 at the far one.
    Row up;
    Row left;
    Row depth;
    Row w;
    Row clearness;  ///< 0 where the fog is whole, and 1 where it starts.
    Row tint;
    Row texel_scale;
};

class Pica {
public:
    enum class Pass : Byte { sky, opaque, see_through, ui };

    Pica();

    /// Sets every register that counts, since another program may have used the GPU.
    void begin(Color fog, const Sheet& ramp);

    void set_pass(Pass pass);

    /// What is stored is `scale` x depth / w + `offset`, and the greater is seen.
    void set_depth_map(float scale, float offset);
    void set_sheet(const Sheet& sheet);
    void set_uniforms(const Uniforms& uniforms);

    void add(const Corner& corner) { corners_[corner_count_++] = corner; }

    /// The triangles that were added since the last call.
    void draw();

    /// Starts the GPU.
    void end();

    int corner_count() const { return corner_count_; }

private:
    void write(Word first_register, std::initializer_list<Word> values);
    void write_bytes(Word its_register, Word value, Word which_bytes);
    void feed(Word port, std::span<const Word> values, Word flags);
    void set_target();
    void set_combiners(Color fog);
    void set_shader();
    void set_corners();

    std::span<Word> words_;
    std::size_t length_ = 0;
    std::span<Corner> corners_;
    int corner_count_ = 0;
    int corners_drawn_ = 0;
    const Sheet* sheet_ = nullptr;
    std::optional<Pass> pass_;
};

}  // namespace ws::ctr
