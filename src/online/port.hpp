#pragma once
// What a PC or a browser supplies for online play.

#include <functional>
#include <map>

#include "core/session/save_bank.hpp"
#include "core/shell/listing.hpp"
#include "delivery/download.hpp"
#include "online/link.hpp"

namespace ws {

/// One of a host's JSON routes.
struct HostCall {
    std::string url;
    std::string token;  ///< Empty for a guest.
    std::string body;   ///< Empty for a GET.
};

struct HostAnswer {
    int status = 0;  ///< 0 if none came. "/error" then says why.

    /// Each value as text, by its JSON pointer: "/games/0/id". Booleans are "true" and "false".
    std::map<std::string, std::string> fields;

    std::string operator[](const std::string& pointer) const {
        const auto found = fields.find(pointer);
        return found != fields.end() ? found->second : "";
    }
};

/// One version of a game, as a host describes it.
struct HostedGame {
    Manifest manifest;
    Digest content{};
    std::vector<Byte> icon;
    BlobId head;
};

class OnlinePort {
public:
    using Answered = std::function<void(const HostAnswer&)>;

    /// It is answered between ticks or from `poll`, never from inside this call.
    virtual void call(HostCall call, Answered answered) = 0;

    /// Once a tick.
    virtual void poll() {}

    /// Null counts as a link that has broken.
    virtual std::shared_ptr<Link> dial(const std::string& url) = 0;

    /// The port keeps it fed, from its cache or from that host, at least until it is asked for another.
    virtual std::shared_ptr<Download> download(const std::string& address, const HostedGame& game) = 0;

    /// For a game that is played alone. It lasts until the next call.
    virtual Storage& saves(std::string_view id) = 0;

    // Small texts that outlast the program, for this user's eyes only. An empty one is none.
    virtual std::string recall(const std::string& key) const = 0;
    virtual void remember(const std::string& key, const std::string& text) = 0;

    /// Empty unless only one host can be reached, as from a page that it serves.
    virtual std::string fixed_address() const { return {}; }

    virtual std::uint32_t random() = 0;

    virtual bool can_host() const { return false; }

    /// Starts a host with the game that is being played, and gives its address; or nothing, and the cause.
    virtual std::string host(std::string& /*failure*/) { return {}; }

    /// How other machines reach the host at this address.
    virtual std::string public_address(const std::string& address) const { return address; }

protected:
    ~OnlinePort() = default;
};

}  // namespace ws
