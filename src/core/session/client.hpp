#pragma once
// One player's side of a session: their script, their input and their camera. It only reads the world.

#include "core/session/chat.hpp"

namespace ws {

class Client {
public:
    /// Includes the client itself.
    static std::size_t block_bytes() {
        return Arena::padded(sizeof(Client)) + Arena::padded(context_bytes(Role::client));
    }

    /// `block` is `context_bytes(Role::client)` long.
    Client(const Environment& environment, const World& world, PlayerId me, std::uint32_t seed,
           MessageQueue& inbox, MessageQueue& outbox, Block block);

    // A function that returns false has reported why, and this client is over.

    /// `audio` is null for a client that nobody hears.
    [[nodiscard]] bool start(const Screen& screen, Audio* audio);

    /// Runs its handlers, and gives what it asks of its body.
    [[nodiscard]] bool tick(const Controls& controls, bool strict, Command& command);

    /// Runs only the handlers of what the server has sent, for a client that has several ticks to catch up
    /// with.
    [[nodiscard]] bool hear_news();

    /// After the world has moved.
    void follow_player();

    /// Turns the camera now, if the next tick would because the server has turned the player.
    void catch_up_camera() { obey_server(context_.camera, me()); }

    Scheduler& scheduler() { return context_.scheduler; }
    const ClientContext& context() const { return context_; }
    PlayerUi& ui() { return context_.ui; }
    Camera& camera() { return context_.camera; }

    Chat* chat = nullptr;  ///< Offline there is none, and no server sends any.

private:
    MenuPresses take_controls(const Controls& given);
    void hear_changes(lua_State* lua);
    void hear_message(lua_State* lua, const Message& message);
    void hear_inbox(lua_State* lua);
    void hear_presses(lua_State* lua);
    Command make_command() const;
    const Player& me() const { return *find(*context_.world, context_.me); }

    ClientContext context_;
    MessageQueue* inbox_;
    std::uint32_t seen_revision_;
    Buttons spent_on_menus_ =
        0;  ///< Down since a menu had them: the game hears them only when they are pressed again.
};

}  // namespace ws
