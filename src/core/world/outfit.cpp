#include "core/world/outfit.hpp"

namespace ws {

Outfit default_outfit(int slot) {
    constexpr std::array<Color, limits::players> coats{{
        {244, 72, 60},
        {60, 132, 250},
        {255, 204, 48},
        {64, 196, 88},
        {172, 96, 236},
        {255, 140, 40},
        {48, 208, 208},
        {255, 128, 188},
        {244, 244, 248},
        {172, 224, 56},
        {60, 72, 176},
        {164, 44, 76},
        {152, 208, 255},
        {32, 124, 96},
        {168, 116, 68},
        {84, 88, 104},
    }};
    constexpr std::array<Color, 5> skins{
        {{255, 218, 172}, {214, 152, 104}, {255, 224, 196}, {160, 106, 72}, {240, 188, 132}}};
    constexpr std::array<Color, 6> hairs{
        {{172, 100, 44}, {72, 64, 88}, {250, 120, 44}, {64, 48, 48}, {255, 226, 104}, {96, 60, 44}}};
    return {coats[slot % coats.size()], skins[slot % skins.size()], hairs[slot % hairs.size()]};
}

}  // namespace ws
