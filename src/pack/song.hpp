#pragma once

#include "pack/sound.hpp"

namespace ws {

/// The canonical blob of an XM file. It warns if the song needs more voices than there are.
std::optional<std::vector<Byte>> import_song(Bytes file, std::string_view place, Reporter& reporter);

/// The XM file, with its largest samples at lower rates if that is what it takes to fit a scene's budget.
std::optional<FittedAudio> fit_song(Bytes file, std::string_view place, Reporter& reporter);

}  // namespace ws
