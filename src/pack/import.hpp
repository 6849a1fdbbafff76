#pragma once
// From a folder's files to a package's entries. Each function reports every problem, not only the first, and
// gives nothing if any was an error.

#include <map>

#include "pack/folder.hpp"
#include "pack/lumps.hpp"
#include "pack/memo.hpp"
#include "pack/writer.hpp"

namespace ws {

struct ImportedAssets {
    std::vector<PackEntry> entries;
    /// For every model, the textures that it uses: a scene that needs the model needs these too.
    std::map<std::string, std::vector<std::string>> model_textures;
    std::map<std::string, std::vector<Lump>> model_lumps;
};

/// The manifest, scenes, layouts and scripts among `files`, byte for byte.
std::optional<std::vector<PackEntry>> import_logic(const std::vector<FolderFile>& files, Reporter& reporter);

/// The assets among `files`, in their canonical forms. A model may also give a `shapes` entry of the same
/// name, and textures of its own.
std::optional<ImportedAssets> import_assets(const std::vector<FolderFile>& files, UpAxis up, PackMemo& memo,
                                            Reporter& reporter);

}  // namespace ws
