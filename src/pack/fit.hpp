#pragma once
// `ws64 import`: from an ordinary file to one in an experience folder that the packer accepts. Every model
// becomes a GLB, which holds its pictures too, so one file is written and it is written whole.

#include <filesystem>

#include "core/base/limits.hpp"
#include "pack/mesh.hpp"

namespace ws {

struct FitOptions {
    int triangles = limits::triangles;
    UpAxis up = UpAxis::y;  ///< In the file.
};

struct Fitted {
    std::string place;               ///< Where it went: "models/barrel.glb".
    std::vector<std::string> notes;  ///< What was changed, and what scripts can name in it.
};

/// Replaces an earlier import of the same name. After an error, nothing has been written.
std::optional<Fitted> fit_into_folder(const std::filesystem::path& file, const std::filesystem::path& folder,
                                      const FitOptions& options, Reporter& reporter);

}  // namespace ws
