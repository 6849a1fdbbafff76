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
    /// A queue that has once been too full takes nothing more: its reader has lost a message and has to go.
    void push(const Message& message);
    bool overflowed() const { return overflowed_; }

    void clear();
    bool empty() const { return start_ == end_; }

    /// The body is valid until the next `push`.
    Message pop();

private:
    std::array<Byte, limits::message_queue_bytes> bytes_;
    std::size_t start_ = 0;
    std::size_t end_ = 0;
    int count_ = 0;
    bool overflowed_ = false;
};

}  // namespace ws
