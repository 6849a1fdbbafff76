#pragma once
// Keeps a world in step with its copy on a host, for as long as that can be reached. docs/sharing.md is the
// manual.

#include "formats/ydoc/sync.hpp"
#include "studio/mods/home.hpp"

namespace ws::worlds {

/// Where a world is shared. It is kept beside the world's file, since each copy has its own.
struct Share {
    std::string url;  ///< Of the world: `http://HOST:PORT/worlds/<id>`, or a room of any y-websocket server.
    std::string token;  ///< The account's. Empty where there are no accounts.

    /// The host's, `http://HOST:PORT`, under which a PC keeps its account: "token at " + address. Empty if
    /// the URL is not of that form.
    std::string address() const;
};

/// Nothing for a world that is not shared. The token is not stored there, so it is empty. So is the URL if
/// the note cannot be read, and `Sharing` then says that.
std::optional<Share> read_share(const Home& home, std::string_view world);

class Sharing {
public:
    /// It is `online` once each side has had all of the other's edits. After `refused` it dials no more.
    enum class State : Byte { connecting, online, offline, refused };

    /// The document and the awareness outlive it. It looks through the mods and the datapack that are
    /// installed, and never waits for the network. One thread makes it, uses it and destroys it.
    Sharing(ydoc::Document& world, ydoc::Awareness& awareness, const Home& home, Share share);

    /// The same without saying what is installed, as a stock Yjs client.
    Sharing(ydoc::Document& world, ydoc::Awareness& awareness, Share share);
    ~Sharing();

    /// Call it each frame, outside any transaction. It also lets the awareness's time pass, and dials again
    /// while it is offline.
    void poll();

    State state() const;

    /// Why it is offline or refused.
    const std::string& reason() const;

private:
    class Line;
    std::unique_ptr<Line> line_;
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

/// Puts a world on a host, with its datapack and mods, and notes that for `read_share`. Gives its URL, or
/// nothing. The world may be open meanwhile. Sharing it again makes the versions here the ones that all need.
std::string share_world(const Home& home, std::string_view world, const Account& account, Output& output);

/// The same for a room of a y-websocket server, which takes no datapack and no mods.
std::string share_in_room(const Home& home, std::string_view world, const std::string& url, Output& output);

/// Takes a world off its host if it is this account's, and else gives up the invitation. The copy here stays,
/// and is no longer shared.
[[nodiscard]] bool unshare_world(const Home& home, std::string_view world, const Share& share,
                                 std::string_view account_name, Reporter& reporter);

[[nodiscard]] bool invite(const Share& share, std::string_view account_name, Reporter& reporter);
[[nodiscard]] bool uninvite(const Share& share, std::string_view account_name, Reporter& reporter);

/// Those that this account owns or is invited to.
std::optional<std::vector<SharedWorld>> list_shared(const Account& account, Reporter& reporter);

/// Makes a copy here, after downloading the datapack and mods that are missing if it `may_download`, and
/// notes the share for `read_share`. Gives its name here, or nothing. A world that has a copy already gives
/// that one.
std::string join_world(Home& home, const Share& share, bool may_download, Output& output);

/// Exchanges edits once. The world must not be open.
[[nodiscard]] bool sync_world(const Home& home, std::string_view world, const Share& share,
                              Reporter& reporter);

}  // namespace ws::worlds
