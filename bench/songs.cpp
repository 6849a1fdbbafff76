// bench_songs [FILE.xm...] plays each song on our player and on libopenmpt, and says how alike they are.
// Without a file it takes the course's song.

#include <cstdio>
#include <fstream>

#include "pack/song.hpp"
#include "support/listening.hpp"
#include "support/problems.hpp"

namespace ws {
namespace {

bool compare(const char* path) {
    std::ifstream stream(path, std::ios::binary);
    const std::vector<Byte> xm(std::istreambuf_iterator<char>(stream), {});
    test::Problems problems;
    const auto song = import_song(xm, path, problems);
    std::fputs(problems.text().c_str(), stdout);
    if (!song) return false;
    const test::Likeness likeness = test::compare_with_reference(xm, *song);
    std::printf("  %8zu %8.2f %8.2f %7.2f%% %11.3f  %s\n", song->size(), likeness.our_seconds,
                likeness.their_seconds, 100 * likeness.length_error(), likeness.correlation, path);
    return likeness.length_error() <= 0.005 && likeness.correlation >= 0.9;
}

}  // namespace
}  // namespace ws

int main(int count, char** arguments) {
    std::vector<const char*> paths(arguments + 1, arguments + count);
    if (paths.empty()) paths.push_back(WS_SOURCE_DIR "/experiences/course/music/meadow.xm");
    std::puts("Songs against libopenmpt (targets: lengths within 0.5%, spectrograms correlated at 0.9)");
    std::printf("  %8s %8s %8s %8s %11s\n", "bytes", "our s", "their s", "apart", "correlation");
    return std::count_if(paths.begin(), paths.end(), ws::compare) == std::ssize(paths) ? EXIT_SUCCESS
                                                                                       : EXIT_FAILURE;
}
