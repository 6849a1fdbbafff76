#include "fuzz/fuzzer.hpp"

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <set>

#include "core/base/byte_stream.hpp"
#include "system/places.hpp"

namespace ws::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view mark = "\xf7\xf8\xf9";
constexpr std::size_t longest_run = 32;

struct ScratchFolder {
    ~ScratchFolder() {
        std::error_code error;
        fs::remove_all(path, error);
    }

    fs::path path = make_temporary_folder("ws64-fuzz").value();
};

void talk(std::string_view place, std::string_view text) {
    static const bool talks = std::getenv("WS64_FUZZ_TALK") != nullptr;
    if (talks) std::fprintf(stderr, "%s: %s\n", std::string(place).c_str(), std::string(text).c_str());
}

void write(const fs::path& path, Bytes bytes) {
    fs::create_directories(path.parent_path());
    require(!(std::ofstream(path, std::ios::binary) << as_text(bytes) << std::flush).fail(), path.native());
}

void write_seeds(const fs::path& folder) {
    Byte number = 0;
    for (const Parser& parser : parsers()) {
        const Blobs seeds = parser.seeds();
        require(!seeds.empty(), "each parser has seeds");
        for (std::size_t place = 0; place < seeds.size(); ++place)
            write(folder / Text<20>{number, "-", place}.view(), after(number, seeds[place]));
        ++number;
    }
}

}  // namespace

void require(bool holds, std::string_view promise) {
    if (holds) return;
    std::fprintf(stderr, "==ERROR: this does not hold: %s\n", std::string(promise).c_str());
    std::abort();
}

void Heard::print(std::string_view line) {
    talk("printed", line);
}

void Heard::report(const Problem& problem) {
    ids |= std::uint64_t{1} << static_cast<int>(problem.id);
    last = problem;
    talk(problem.place.view(), problem.message.view());
}

Blob blob_of(Bytes bytes) {
    return {bytes.begin(), bytes.end()};
}

Blob blob_of(std::string_view text) {
    return blob_of(as_bytes(text));
}

Blob after(Byte first, Bytes rest) {
    Blob blob(1 + rest.size(), first);
    std::copy(rest.begin(), rest.end(), blob.begin() + 1);
    return blob;
}

Blob project_file(const fs::path& path) {
    std::ifstream file(WS_SOURCE_DIR / path, std::ios::binary);
    require(file.is_open(), path.native());
    return {std::istreambuf_iterator<char>(file), {}};
}

Blobs project_files(const fs::path& folder, std::string_view part, std::size_t largest) {
    std::set<fs::path> paths;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(WS_SOURCE_DIR / folder)) {
        const fs::path path = entry.path().lexically_relative(WS_SOURCE_DIR);
        if (entry.is_regular_file() && entry.file_size() <= largest &&
            path.native().find(part) != std::string::npos)
            paths.insert(path);
    }
    Blobs files;
    for (const fs::path& path : paths) files.push_back(project_file(path));
    return files;
}

fs::path scratch_file(const fs::path& place, Bytes bytes) {
    static const ScratchFolder folder;
    write(folder.path / place, bytes);
    return folder.path / place;
}

Blob joined(const Blobs& parts) {
    Blob input;
    for (const Blob& part : parts) {
        if (&part != parts.data()) input.insert(input.end(), mark.begin(), mark.end());
        input.insert(input.end(), part.begin(), part.end());
    }
    return input;
}

Blobs parts_of(Bytes input, std::size_t most) {
    Blobs parts;
    std::string_view rest = as_text(input);
    for (std::size_t end = 0; end != std::string_view::npos && parts.size() < most;) {
        end = rest.find(mark);
        parts.push_back(blob_of(rest.substr(0, end)));
        if (end != std::string_view::npos) rest.remove_prefix(end + mark.size());
    }
    return parts;
}

Blob patches_between(Bytes before, Bytes after) {
    Blob input;
    for (std::size_t place = 0; place < after.size(); place += longest_run) {
        const Bytes run = after.subspan(place, longest_run);
        if (as_text(run) == as_text(before.subspan(place, longest_run))) continue;
        std::array<Byte, 5 + longest_run> patch{};
        ByteWriter writer(patch);
        writer.u32(static_cast<std::uint32_t>(place));
        writer.short_text(as_text(run));
        input.insert(input.end(), patch.begin(), patch.end());
    }
    return input;
}

void apply_patches(Bytes input, const std::function<void(std::size_t place, Bytes run)>& write) {
    for (ByteReader patches(input); !patches.rest().empty();) {
        const std::size_t place = patches.u32();
        write(place, patches.bytes(patches.u8()));
    }
}

void apply_patches(Bytes input, Block image) {
    apply_patches(input, [image](std::size_t place, Bytes run) {
        const Block rest = image.subspan(place % image.size());
        std::copy_n(run.begin(), std::min(run.size(), rest.size()), rest.begin());
    });
}

}  // namespace ws::fuzz

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer declares these.

/// `--seeds=FOLDER` writes the seeds there before anything runs.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    constexpr std::string_view flag = "--seeds=";
    for (const std::string_view argument : std::span(*arguments, *count)) {
        if (argument.starts_with(flag)) ws::fuzz::write_seeds(argument.substr(flag.size()));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const ws::Byte* bytes, std::size_t size) {
    static const std::vector<ws::fuzz::Parser> all = ws::fuzz::parsers();
    if (size > 0 && bytes[0] < all.size()) all[bytes[0]].run({bytes + 1, size - 1});
    return 0;
}

// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
