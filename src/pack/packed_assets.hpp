#pragma once
// Assets that a folder has without their sources, in `assets.ws64`. Packing a model, a sound or a song cannot
// be undone, so this is how a folder builds on another experience.

#include "pack/import.hpp"

namespace ws {

/// Those that `files` has no source for: none if there is no such package. Nothing if it reported an error.
std::optional<ImportedAssets> read_packed_assets(const std::filesystem::path& folder,
                                                 const std::vector<FolderFile>& files, Reporter& reporter);

void add_packed_assets(ImportedAssets& assets, const ImportedAssets& packed);

}  // namespace ws
