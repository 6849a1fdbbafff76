#pragma once
// Offline play: a server and its clients in one program. The clients send the commands and messages that they
// would send over a network, and read the server's own world in place of a replica.

#include "core/session/client.hpp"
#include "core/session/server.hpp"

namespace ws {

struct SessionOptions {
    int seats = 1;  ///< How many players may be in it at once: at most the manifest's `players`.
    std::uint32_t seed = 1;
    bool strict = false;  ///< Whether to report each tick that goes over a budget.
};

class Session {
public:
    static std::size_t block_bytes(const Manifest& manifest, int seats);

    /// It takes `block_bytes` from the arena. The experience and the output outlive it.
    Session(const Experience& experience, const SessionOptions& options, Output& output, Arena& arena);

    // A function that returns false has reported why, and the session is over.

    [[nodiscard]] bool start();

    /// There is a free seat.
    [[nodiscard]] bool join(std::string_view name, PlayerId& id);
    [[nodiscard]] bool leave(PlayerId id);

    /// `controls` is by player slot.
    [[nodiscard]] bool tick(std::span<const Controls> controls);

    /// Of the world, the cameras, and all that the scripts have printed and spent.
    std::uint64_t hash() const;

    const World& world() const { return server_.world(); }
    Server& server() { return server_; }
    const Server& server() const { return server_; }

    /// Of a player who is in the session.
    Client& client(PlayerId id) { return *clients_[id.index]; }
    const Client& client(PlayerId id) const { return *clients_[id.index]; }

private:
    bool remove_flooded_players();

    SessionOptions options_;
    Environment environment_;
    Server server_;
    std::array<Block, limits::players> client_blocks_{};
    std::array<Client*, limits::players> clients_{};
};

}  // namespace ws
