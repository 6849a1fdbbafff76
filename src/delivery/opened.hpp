#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/session/data_reader.hpp"
#include "core/session/experience.hpp"

namespace ws {

/// An experience with the memory that it needs. It points into itself, so it stays where it was made.
struct Opened {
    /// Null if it reported an error. The source outlives it.
    static std::unique_ptr<Opened> from(const Source& source, std::string_view file_name, Output& output) {
        auto opened = std::make_unique<Opened>();
        opened->file_name = file_name;
        Arena arena(opened->memory);
        std::vector<Byte> scratch(DataReader::block_bytes());
        if (!open_experience(opened->experience, source, opened->file_name, arena, scratch, output))
            return {};
        return opened;
    }

    std::string file_name;
    std::vector<Byte> memory = std::vector<Byte>(Experience::most_memory);
    Experience experience;
};

}  // namespace ws
