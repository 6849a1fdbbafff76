#pragma once

#include "pack/png.hpp"

namespace ws {

/// The canonical blob of a picture whose sides are within the limit. Its colours are counted as used, never
/// reduced; a pixel that is less than half opaque is clear.
std::optional<std::vector<Byte>> build_texture(const Picture& picture, std::string_view place,
                                               Reporter& reporter);

/// Whether a texture's blob has clear pixels.
bool is_cut_out(Bytes blob);

}  // namespace ws
