#pragma once

#include <filesystem>

#include "core/base/problem.hpp"
#include "formats/cdml/node.hpp"
#include "host/transport/server.hpp"

namespace ws::host {

/// docs/hosting.md describes each.
struct HostConfig : ServerOptions {
    std::filesystem::path data;  ///< The folder of the SQLite database, unless `database` names another.
    std::string database;
    std::string url;
    std::string words;
    std::string player;
    int threads = 0;  ///< As many as there are cores.
    int sessions = 500;
    int worlds = 16;  ///< For each account.
    int world_megabytes = 16;
    bool registration = true;
    bool publishing = true;
};

/// "127.0.0.1:8064" or "[::1]:0".
[[nodiscard]] bool set_listen(HostConfig& config, std::string_view text);

/// Reports every key that is wrong. Paths in it are from the folder of `file`.
[[nodiscard]] bool read_host_config(const cdml::Document& document, const std::filesystem::path& file,
                                    HostConfig& config, Reporter& reporter);

}  // namespace ws::host
