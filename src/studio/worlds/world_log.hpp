#pragma once
// The bytes of a world's file: a header, and then records that each hold an update.

#include "core/base/problem.hpp"
#include "formats/ydoc/document.hpp"

namespace ws::worlds {

/// A header and one record, with all that the document holds.
std::vector<Byte> start_log(const ydoc::Document& world);

void add_record(std::vector<Byte>& log, Bytes update);

struct ReadLog {
    ydoc::Document document;
    std::size_t first_size = 0;  ///< Of the header and the first record.
    std::size_t sound_size = 0;  ///< Up to the end of the last record that was read.
    bool is_damaged = false;     ///< What follows that is more than a write that was cut short.
};

std::optional<ReadLog> read_log(Bytes log, std::string_view place, Reporter& reporter);

}  // namespace ws::worlds
