#pragma once
// A site as files in memory, to be written to a folder or served.

#include <filesystem>

#include "site/pages.hpp"

namespace ws {

struct SiteFile {
    std::string path;  ///< From the site's root.
    std::vector<Byte> bytes;
};

/// What `./dev build web` makes.
struct PlayerFiles {
    PageForm page;
    std::map<std::string, std::vector<Byte>> files;  ///< All but the page, by name.
};

/// The one that came with the program.
std::filesystem::path usual_player_folder();

std::optional<PlayerFiles> read_player(const std::filesystem::path& folder, Reporter& reporter);

/// Each file comes before those that name it.
std::vector<SiteFile> files_of(const PlayerFiles& player, const BlobFiles& blobs, const Offer& hub,
                               std::span<const Offer> games);

}  // namespace ws
