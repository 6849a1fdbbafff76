#pragma once
// What every fuzzer shares. A fuzzer is a list of parsers, and an input's first byte picks the one that gets
// the rest of it.

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/api/context.hpp"

namespace ws::fuzz {

using Blob = std::vector<Byte>;
using Blobs = std::vector<Blob>;

struct Parser {
    void (*run)(Bytes input);
    Blobs (*seeds)();  ///< Made of the project's own files, so none is stored.
};

/// Each fuzzer defines it. Append to it, or the inputs that were kept go to other parsers.
std::vector<Parser> parsers();

/// A promise that is broken counts as a crash.
void require(bool holds, std::string_view promise);

/// Keeps only what is asked about. With WS64_FUZZ_TALK set, it also prints all that it hears.
struct Heard final : Output {
    void print(std::string_view line) override;
    void report(const Problem& problem) override;
    bool has(ProblemId id) const { return (ids >> static_cast<int>(id) & 1) != 0; }

    std::uint64_t ids = 0;
    Problem last;
};

Blob blob_of(Bytes bytes);
Blob blob_of(std::string_view text);
Blob after(Byte first, Bytes rest);

/// `path` is from the top of the project, like the next one's.
Blob project_file(const std::filesystem::path& path);

/// Those under a folder whose paths have this in them, in the order of their paths.
Blobs project_files(const std::filesystem::path& folder, std::string_view part, std::size_t largest = 4096);

/// Writes a file in a folder that lasts as long as the program, and gives its path.
std::filesystem::path scratch_file(const std::filesystem::path& place, Bytes bytes);

// Several blobs as one input, with a mark between them. Unlike lengths, marks outlast an insertion.
Blob joined(const Blobs& parts);

/// Each part is a copy, so that ASan sees a read past its end.
Blobs parts_of(Bytes input, std::size_t most);

// A large image as a short input: runs of bytes, each with its place.
Blob patches_between(Bytes before, Bytes after);
void apply_patches(Bytes input, const std::function<void(std::size_t place, Bytes run)>& write);
void apply_patches(Bytes input, Block image);

}  // namespace ws::fuzz
