#pragma once
// How a package travels: as blobs, each in a file that is named by its hash. docs/stored-files.md has the
// layout.

#include <string>
#include <vector>

#include "core/package/package.hpp"
#include "delivery/hex.hpp"

namespace ws {

inline constexpr int catalogue_version = 1;

struct BlobId {
    std::string name;  ///< The hash of the blob, in hex.
    std::uint32_t size = 0;
};

/// A package's head is one more blob: its header and index, then these entries in their order.
constexpr bool is_in_head(const Entry& entry) {
    return !entry.left_out && (is_logic(entry.kind) || entry.kind == EntryKind::shapes);
}

/// A file holds the blob itself or, if it is shorter, one LZ4 block. `into` is as long as the blob. False if
/// the result does not have that name.
[[nodiscard]] bool unpack_blob(std::string_view name, Bytes file, Block into);

}  // namespace ws
