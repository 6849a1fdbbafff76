#pragma once
// Messages between a client and the server, in order. Offline, this queue is the whole network.

#include <array>

#include "core/base/limits.hpp"

namespace ws {

enum class MessageKind : Byte {
    event,    ///< `net.send`: a name, then values.
    request,  ///< `net.request`: the same, and the sender waits for a reply with its ticket.
    reply,    ///< The handler's values.
    player_joined,
    player_left,
    scene_changed,
    sound,  ///< `play_sound`, of a node or a player.
};

struct Message {
    MessageKind kind{};
    std::uint16_t ticket = 0;
    Bytes body;
};

class MessageQueue {
public:
    static constexpr Tick longest_latency = 30;

    /// A queue that has once been too full takes nothing more: its reader has lost a message and has to go.
    void push(const Message& message);
    bool overflowed() const { return overflowed_; }

    void clear();

    /// Whether nothing has arrived.
    bool empty() const { return count_ == on_the_way_; }

    /// To stand in for a slow network, call it before each tick: a message then arrives `latency` ticks late.
    void delay(Tick latency);

    /// The body is valid until the next `push`.
    Message pop();

private:
    std::array<Byte, limits::message_queue_bytes> bytes_;
    std::size_t start_ = 0;
    std::size_t end_ = 0;
    int count_ = 0;
    Tick latency_ = 0;
    int on_the_way_ = 0;
    std::array<std::uint16_t, longest_latency + 1> arriving_{};  ///< By the ticks that they still take.
    bool overflowed_ = false;
};

}  // namespace ws
