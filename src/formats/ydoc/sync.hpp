#pragma once
// The protocols of y-websocket, with no socket: a message is the bytes of one binary frame.

#include <chrono>

#include "formats/ydoc/document.hpp"
#include "formats/ydoc/observers.hpp"

namespace ws::ydoc {

/// Who is here, and what each says of itself, such as a name or a selection. None of it is ever saved.
class Awareness {
public:
    using Duration = std::chrono::milliseconds;
    using Clients = std::span<const ClientId>;

    static constexpr Duration timeout{30'000};
    static constexpr std::size_t most_peers = 1024;
    static constexpr std::size_t largest_state = std::size_t{64} << 10;  ///< As JSON.

    explicit Awareness(ClientId client) : client_(client) {}

    ClientId client() const { return client_; }

    /// Of all who are here, itself too once it has set one.
    const std::map<ClientId, Value>& states() const { return states_; }

    /// What JSON can spell. Null leaves. Throws `Error`.
    void set(const Value& state);

    /// Lets time pass: it repeats its own state at half the timeout, and drops peers that are silent for all
    /// of it.
    void tick(Duration elapsed);

    /// Calls with the clients that came, left, changed or repeated their state.
    [[nodiscard]] Subscription observe(std::function<void(Clients)> observer);

private:
    friend class Connection;
    struct Peer {
        std::uint64_t clock = 0;
        Duration silence{};
        Origin source = nullptr;
        std::string json = "null";
    };

    Bytes encode(Clients clients) const;
    void apply(ByteView update, Origin source);
    void repeat();
    void assign(ClientId client, Peer peer, Value state);
    void drop_if(const std::function<bool(const Peer&)>& is_gone);

    ClientId client_;
    std::map<ClientId, Peer>
        peers_;  ///< With those who left lately, so that an old message cannot bring one back.
    std::map<ClientId, Value> states_;
    Observers<Clients> observers_;
};

struct Message {
    enum class Kind : std::uint8_t {
        greeting,  ///< A state vector, which asks for what it lacks.
        answer,
        update,
        awareness,
        query,  ///< Asks who is here.
        refusal,
        other,
    };

    Kind kind;
    ByteView payload;
};

/// Throws `Error`.
Message read_message(ByteView bytes);

/// Keeps a document and an awareness in step with one peer, for as long as it lives. Both ends are alike, and
/// a host has one for each client. It must not outlive either. Its address is the origin of the peer's
/// changes.
class Connection {
public:
    /// It queues a message, and neither throws nor delivers it there and then.
    using Send = std::function<void(Bytes message)>;

    /// Sends its greeting at once. A read-only peer's edits are ignored.
    Connection(Document& document, Awareness& awareness, Send send, bool is_peer_read_only = false);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    /// Those who were heard through it leave.
    ~Connection();

    /// Throws `Error`.
    void receive(ByteView message);

    /// For a client, since its host needs no news of others.
    void speak_only_of_self() { speaks_of_others_ = false; }

    /// Whether the peer has answered the greeting with all that it had.
    bool is_synced() const { return is_synced_; }

    /// The peer's reason, if it has turned us away.
    const std::optional<std::string>& refusal() const { return refusal_; }

private:
    void send_everyone();

    Document& document_;
    Awareness& awareness_;
    Send send_;
    bool is_peer_read_only_;
    bool speaks_of_others_ = true;
    bool is_synced_ = false;
    std::optional<std::string> refusal_;
    Subscription edits_;
    Subscription presence_;
};

/// The message that turns a peer away.
Bytes refusal_message(std::string_view reason);

}  // namespace ws::ydoc
