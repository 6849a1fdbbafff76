#pragma once
// The folder that `ws64 site` or a world's export writes. A ledger in it has the hash of each file that was
// put there, so the next run replaces or removes only those, and only while nobody has changed them.

#include "site/files.hpp"

namespace ws {

/// Nothing in the folder changes until every file has been written. They then take their places in this
/// order, so put a file before those that name it. `writer` names the ledger.
[[nodiscard]] bool write_site(const std::filesystem::path& folder, const std::vector<SiteFile>& files,
                              Reporter& reporter, std::string_view writer = "site");

}  // namespace ws
