#pragma once
// What bindings work on: one context for the server, and one for each player's client.

#include "core/base/random.hpp"
#include "core/base/state_hash.hpp"
#include "core/input/actions.hpp"
#include "core/net/message_queue.hpp"
#include "core/sandbox/scheduler.hpp"
#include "core/ui/player_ui.hpp"
#include "core/view/camera.hpp"
#include "core/view/effects.hpp"
#include "core/world/save_data.hpp"
#include "core/world/world.hpp"

namespace ws {

class Audio;

/// Few logic files are long, so a console that is short of memory finds room for one only when it must.
class Lender {
public:
    /// What `Environment::scratch` holds beside it: any one value, and most files.
    static constexpr std::size_t scratch_bytes = limits::string_bytes + 4 * limits::kilobyte;

    /// `limits::logic_file_bytes`, until the tick ends. It may take a frame's time.
    virtual Block lend() = 0;

protected:
    ~Lender() = default;
};

/// What the contexts of one session share.
struct Environment {
    const Package* package = nullptr;
    ShapeLibrary shapes;
    Output* output = nullptr;
    Block scratch;  ///< Holds one logic file while it is compiled, or one value while it is encoded.
    Lender* lender = nullptr;
    bool hears_chat = false;
    bool is_online = false;
};

enum class Role : Byte { server, client };

struct Context {
    Role role{};
    Environment environment;
    const World* world = nullptr;
    Vm* vm = nullptr;
    Scheduler scheduler;
    Random random;
    StateHash transcript;  ///< Of all that its scripts printed, and of the work that they did.
};

/// The nodes whose `data` a script has had in its hands.
struct LiveData {
    NodeSet this_tick;
    NodeSet ever;
    NodeSet due;  ///< Those of `ever` whose turn to be published again has not come in this round.
};

struct ServerContext : Context {
    World* writable = nullptr;
    std::span<Scene>
        scene_room;  ///< The world's `scenes` grow into it, so a slot that is never used costs nothing.
    std::span<MessageQueue> to_clients;  ///< By player slot.
    std::span<SaveData> saves;           ///< By player slot.
    int most_players = 1;                ///< That it has had at once.
    int scene_loads = 0;                 ///< During this tick.
    PlayerSet offenders = 0;             ///< Online: those whose message a handler has failed on.

    std::array<LiveData, limits::players + limits::spare_scenes> live_data;  ///< By scene slot.
};

struct ClientContext : Context {
    PlayerId me;
    MessageQueue* to_server = nullptr;
    std::uint16_t last_ticket = 0;
    std::uint16_t filter_ticket = 0;  ///< Online: of the typed text that the host is filtering, or 0.

    Controls controls;
    Actions actions;
    bool warned_of_unknown_action = false;
    Camera camera;
    Effects effects;
    PlayerUi ui;
    Audio* audio = nullptr;  ///< Null for a client that nobody hears.

    bool default_controls = true;
    bool runs = false;
    bool steered = false;  ///< Whether a script has called `character.move` during this tick.
    Command command;
};

inline Context& context_of(lua_State* lua) {
    return *static_cast<Context*>(Vm::of(lua).owner());
}

/// Only for bindings that the API table gives to that side alone.
inline ServerContext& server_of(lua_State* lua) {
    return static_cast<ServerContext&>(context_of(lua));
}

inline ClientContext& client_of(lua_State* lua) {
    return static_cast<ClientContext&>(context_of(lua));
}

/// Creates the context's machine in `block`, with the whole API of its role.
void open_context(Context& context, Block block);

/// The block that `open_context` needs.
std::size_t context_bytes(Role role);

}  // namespace ws
