#pragma once
// A host's JSON routes, for a PC. Each call waits for its answer, and throws `std::runtime_error` with the
// host's own sentence if it refuses.

#include "host/transport/http.hpp"
#include "online/host_line.hpp"
#include "online/port.hpp"

namespace ws::host {

/// "http://example.org/play/ann.game?code=BCD346"
struct PlayLink {
    Url host;
    std::string experience;
    std::string code;
};

std::optional<PlayLink> parse_play_link(std::string_view text);

/// Where a seat has been promised.
struct Invitation {
    Url socket;
    SeatRequest request;  ///< With the experience, its content, the code and the token.
    BlobId head;
};

/// For a lobby. It throws nothing: the answer says what went wrong.
HostAnswer answer_to(const HostCall& call);

struct ListedWorld {
    std::string id;
    std::string name;
    std::string owner;
};

struct RemoteHost {
    Url url;
    std::string token;  ///< Empty until it is signed in.

    /// False if what answers there is not a workshop64 host.
    bool is_host() const;

    /// Whether the host still takes the token.
    bool is_signed_in() const;

    void sign_in(const std::string& name, const std::string& password, bool is_new_account = false);
    void sign_out();
    void publish(Bytes signed_package) const;

    /// By the code if there is one.
    Invitation join(const std::string& experience, const std::string& code = {}) const;

    // Shared worlds, by their ids. A file is "datapack" or "mods/ID".
    std::vector<ListedWorld> worlds() const;
    void share(const std::string& world, const std::string& name) const;
    void unshare(const std::string& world) const;
    void set_invited(const std::string& world, const std::string& account, bool is_invited) const;
    void upload(const std::string& world, const std::string& file, const std::string& version,
                Bytes bytes) const;
    std::string download(const std::string& world, const std::string& file) const;
};

}  // namespace ws::host
