#pragma once
// A model's file, and how far its reader may go. One in an experience folder has to fit the budgets as it is.
// A loose one is on its way through `ws64 import`, which will fit it.

#include "pack/folder.hpp"

namespace ws {

struct ModelSource {
    FolderFile file;
    const std::vector<FolderFile>* folder = nullptr;  ///< The experience's files; null for a loose model.

    bool is_loose() const { return folder == nullptr; }
    std::size_t most_triangles() const { return is_loose() ? 1000000 : limits::triangles; }
    std::size_t most_elements() const { return is_loose() ? 16000000 : 2000000; }  ///< Of a glTF's accessors.
    int longest_picture_side() const { return is_loose() ? longest_loose_picture : limits::texture_side; }

    /// Whether a path that the model names stays where it may: in its own folder if it is loose, and else
    /// among the files whose changes reload the experience.
    bool may_read(const std::filesystem::path& relative) const {
        if (is_loose())
            return relative.is_relative() && !relative.lexically_normal().native().starts_with("../");
        return affects_package(
            (std::filesystem::path(file.place).parent_path() / relative).lexically_normal().native());
    }

    static constexpr int longest_loose_picture = 8192;
};

/// Far above what an asset needs, so that an ordinary file is refused for what is in it, which says more.
inline constexpr std::size_t largest_source = std::size_t{64} * limits::kilobyte * limits::kilobyte;

}  // namespace ws
