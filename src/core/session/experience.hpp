#pragma once

#include "core/api/manifest.hpp"

namespace ws {

/// An open package, with what every session of it needs.
struct Experience {
    /// The most that `open_experience` keeps of its arena.
    static constexpr std::size_t most_memory = Package::most_memory + shape_library_bytes;

    Package package;
    Manifest manifest;
    ShapeLibrary shapes;
};

/// `scratch` is `DataReader::block_bytes()` long, and free again afterwards.
[[nodiscard]] bool open_experience(Experience& experience, const Source& source, std::string_view file_name,
                                   Arena& arena, Block scratch, Output& output);

}  // namespace ws
