#include "core/session/client.hpp"

#include "core/api/encoding.hpp"
#include "core/api/handles.hpp"
#include "core/api/net.hpp"
#include "core/api/state.hpp"
#include "core/session/script_host.hpp"

namespace ws {
namespace {

void hear_of_player(lua_State* lua, const Message& message) {
    ByteReader reader(message.body);
    const Handle player = handle_of(PlayerId{reader.u16(), reader.u32()});
    const bool joined = message.kind == MessageKind::player_joined;
    if (find_session_extra(lua, joined ? Extra::player_joined : Extra::player_left)) {
        push_handle(lua, player, reader.short_text());
        context_of(lua).scheduler.post(lua, 1);
    }
    if (!joined) forget(lua, player);
}

}  // namespace

Client::Client(const Environment& environment, const World& world, PlayerId me, std::uint32_t seed,
               MessageQueue& inbox, MessageQueue& outbox, Block block)
    : inbox_(&inbox), seen_revision_(world.state_revision) {
    context_.role = Role::client;
    context_.environment = environment;
    context_.world = &world;
    context_.random = Random(std::uint64_t{me.generation} << 32 | seed);
    context_.me = me;
    context_.to_server = &outbox;
    open_context(context_, block);
}

bool Client::start() {
    follow_player();
    if (!run_guarded(context_, run_main_script)) return false;
    context_.camera.cuts = true;
    follow_player();
    return true;
}

void Client::follow_player() {
    follow(context_.camera, *context_.world, me());
}

void Client::hear_changes(lua_State* lua) {
    const World& world = *context_.world;
    const std::uint32_t seen = std::exchange(seen_revision_, world.state_revision);
    const auto hear = [&](PlayerId owner, const StateTable& state) {
        if (state.revision() <= seen) return;
        state.for_each([&](const StateTable::Item& item) {
            if (item.revision > seen) emit_change(lua, owner, item.key, item.value);
        });
    };
    hear({}, world.state);
    for (const Player& player : world.players) {
        if (player.id) hear(player.id, player.state);
    }
}

void Client::hear_message(lua_State* lua, const Message& message) {
    ByteReader values(message.body);
    switch (message.kind) {
    case MessageKind::player_joined:
    case MessageKind::player_left: hear_of_player(lua, message); break;
    case MessageKind::scene_changed:
        if (find_session_extra(lua, Extra::scene_changed))
            context_.scheduler.post(lua, decode_all(lua, values));
        break;
    default: hear_server(lua, message); break;
    }
}

void Client::hear_presses(lua_State* lua) {
    for (const int action : context_.actions.pressed()) {
        push_stored(lua, Stored::actions);
        if (find_named_signal(lua, context_.actions.name(action))) context_.scheduler.post(lua, 0);
    }
}

Command Client::make_command() const {
    Command command = context_.command;
    const Camera& camera = context_.camera;
    command.run = context_.runs;
    command.aims = camera.mode == CameraMode::first && camera.subject.kind == Subject::Kind::own;
    command.aim = static_cast<std::int16_t>(camera.yaw);
    if (!context_.default_controls) return command;

    const Actions& actions = context_.actions;
    command.jump = command.jump || actions.held(actions.find("jump"));
    command.run = command.run || actions.held(actions.find("run"));
    if (!context_.steered) {
        const Stick stick = context_.controls.move;
        const Vec3 move = rotate(scale(Vec3{stick.x, 0, -stick.y}, unit, Stick::full), camera.yaw);
        command.move_x = static_cast<std::int16_t>(move.x);
        command.move_z = static_cast<std::int16_t>(move.z);
    }
    return command;
}

bool Client::tick(const Controls& controls, bool strict, Command& command) {
    context_.controls = normalised(controls);
    context_.actions.update(context_.controls.buttons);
    obey_server(context_.camera, me());
    steer(context_.camera, context_.controls);

    const bool alive = run_guarded(context_, [&](lua_State* lua) {
        Scheduler& scheduler = context_.scheduler;
        scheduler.begin_tick(limits::client_work);
        hear_changes(lua);
        scheduler.run(lua);
        while (!inbox_->empty() && scheduler.has_time()) {
            scheduler.charge_for(lua, [&] { hear_message(lua, inbox_->pop()); });
            scheduler.run(lua);
        }
        hear_presses(lua);
        scheduler.queue_timers(lua);
        emit_on_session(lua, Extra::tick, {});
        scheduler.run(lua);
        end_tick(lua, strict);
    });
    command = make_command();
    context_.command = {};
    context_.steered = false;
    return alive;
}

}  // namespace ws
