#pragma once
// Keeps a world in step with its copy on a host, for as long as that can be reached.

#include "formats/ydoc/sync.hpp"
#include "studio/mods/home.hpp"

namespace ws::worlds {

/// Where a world is shared. It is kept beside the world's file, since each copy has its own.
struct Share {
    std::string url;  ///< Of the world: `http://HOST:PORT/worlds/<id>`, or a room of any y-websocket server.
    std::string token;  ///< The account's. Empty where there are no accounts.
};

/// Nothing for a world that is not shared.
std::optional<Share> read_share(const Home& home, std::string_view world);

class Sharing {
public:
    enum class State : Byte { connecting, online, offline, refused };

    /// All outlive it. It never waits for the network.
    Sharing(ydoc::Document& world, ydoc::Awareness& awareness, const Home& home, Share share);

    /// Call it each frame, outside any transaction. It also lets the awareness's time pass, and dials again
    /// while it is offline.
    void poll();

    State state() const;

    /// Why it is offline or refused.
    const std::string& reason() const;
};

// These wait for the host, and may run on any thread. Each reports why it failed.

/// Someone who has signed in at a host.
struct Account {
    std::string address;
    std::string token;
};

struct SharedWorld {
    std::string url;
    std::string name;
    std::string owner;
};

/// Puts a world on a host, with its datapack and mods. Gives its URL, or nothing.
std::string share_world(const Home& home, std::string_view world, const Account& account, Output& output);
[[nodiscard]] bool invite(const Share& share, std::string_view account_name, Reporter& reporter);

/// Those that this account owns or is invited to.
std::optional<std::vector<SharedWorld>> list_shared(const Account& account, Reporter& reporter);

/// Makes a copy here, after downloading the datapack and mods that are missing if it `may_download`. Gives
/// its name here, or nothing. A world that has a copy already gives that one.
std::string join_world(Home& home, const Share& share, bool may_download, Output& output);

}  // namespace ws::worlds
