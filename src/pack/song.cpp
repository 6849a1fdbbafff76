#include "pack/song.hpp"

namespace ws {

std::optional<std::vector<Byte>> import_song(Bytes /*file*/, std::string_view place, Reporter& reporter) {
    reporter.error(ProblemId::not_built_yet, place, {"songs cannot be imported yet"});
    return {};
}

std::optional<FittedAudio> fit_song(Bytes file, std::string_view place, Reporter& reporter) {
    if (!import_song(file, place, reporter)) return {};
    return FittedAudio{{file.begin(), file.end()}, "copied as it is"};
}

}  // namespace ws
