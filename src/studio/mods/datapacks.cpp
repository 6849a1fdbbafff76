#include "studio/mods/datapacks.hpp"

#include <set>

#include "core/base/reporters.hpp"
#include "core/package/format.hpp"
#include "core/package/texture.hpp"
#include "core/shell/games.hpp"
#include "core/shell/listing.hpp"
#include "pack/files.hpp"
#include "pack/folder.hpp"
#include "pack/names.hpp"
#include "pack/png.hpp"
#include "pack/writer.hpp"
#include "studio/folders/scene_reader.hpp"

namespace ws::worlds {
namespace {

namespace fs = std::filesystem;

Manifest manifest_of_package(Bytes bytes) {
    Listing listing;
    read_listing(listing, MemorySource(bytes), "a datapack", Memory(listing_scratch_bytes()).block());
    return listing.manifest;
}

/// It reads nothing else of the folder.
Manifest manifest_of_folder(const fs::path& folder) {
    Silence quiet;
    const auto text = read_file(folder / "experience.lua", limits::logic_file_bytes, quiet);
    return text ? read_manifest_text(as_text(*text), quiet).value_or(Manifest{}) : Manifest{};
}

Manifest manifest_at(const fs::path& path) {
    if (std::error_code error; is_directory(path, error)) return manifest_of_folder(path);
    Silence quiet;
    const auto bytes =
        extension_of(path.native()) == ".ws64" ? read_file(path, largest_package, quiet) : std::nullopt;
    return bytes ? manifest_of_package(*bytes) : Manifest{};
}

std::vector<Byte> png_of(const Texture& texture) {
    Picture picture{texture.width, texture.height};
    for (int y = 0; y < texture.height; ++y) {
        for (int x = 0; x < texture.width; ++x) {
            const int color =
                texture.pixels[y * format::texture_row_bytes(texture.width) + x / 2] >> (x % 2 * 4) & 15;
            picture.pixels.push_back(
                {texture.palette[color], texture.has_clear && color == 0 ? Byte{0} : Byte{255}});
        }
    }
    return encode_png(picture);
}

}  // namespace

std::vector<Datapack> find_datapacks(std::span<const Bytes> built_in, const fs::path& games) {
    std::vector<Datapack> found;
    const auto offer = [&](const Manifest& manifest, Bytes bytes, const fs::path& path) {
        const Datapack datapack{{std::string(manifest.id.view()), std::string(manifest.title.view())},
                                manifest.version,
                                bytes,
                                path};
        if (datapack.id.empty() || datapack.id == hub_id) return;
        const auto same = std::find_if(found.begin(), found.end(),
                                       [&](const Datapack& other) { return other.id == datapack.id; });
        if (same == found.end()) return found.push_back(datapack);
        if (datapack.version >= same->version) *same = datapack;
    };
    for (const Bytes package : built_in) offer(manifest_of_package(package), package, {});
    std::set<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(games, error), end; entry != end; entry.increment(error)) {
        if (!entry->path().filename().native().starts_with('.')) paths.insert(entry->path());
    }
    for (const fs::path& path : paths) offer(manifest_at(path), {}, path);
    return found;
}

std::unique_ptr<LoadedExperience> load_datapack(const Datapack& datapack, Output& output) {
    if (!datapack.path.empty()) return load_experience(datapack.path, output);
    return load_package({datapack.built_in.begin(), datapack.built_in.end()}, datapack.id, output);
}

bool unpack_datapack(const Package& package, Resources& files, Reporter& reporter) {
    auto entries = entries_for(Variant::canonical, package, reporter);
    if (!entries) return false;
    std::vector<PackEntry> packed;
    for (PackEntry& entry : *entries) {
        const bool is_made_afresh = entry.kind == EntryKind::manifest || entry.kind > EntryKind::song;
        if (entry.left_out || is_made_afresh) continue;
        const std::string place(path_of(entry.kind, entry.name).view());
        Texture texture;
        if (is_logic(entry.kind)) {
            files[place] = {std::move(entry.bytes), place};
        } else if (entry.kind == EntryKind::texture && !entry.name.starts_with("ws/") &&
                   read_texture(entry.bytes, texture)) {
            files[place] = {png_of(texture), place};
        } else {
            packed.push_back({entry.kind, entry.name, std::move(entry.bytes)});
        }
    }
    const PackageHeader& header = package.header();
    const std::string place(packed_assets_file);
    if (!packed.empty())
        files[place] = {write_package({std::string(header.id), header.version, header.api}, packed), place};
    return true;
}

}  // namespace ws::worlds
