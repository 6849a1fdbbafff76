#include "core/session/remote_session.hpp"

namespace ws {

std::size_t RemoteSession::block_bytes(const Manifest& manifest) {
    return limits::logic_file_bytes + Replica::block_bytes(manifest.players) +
           Prediction::block_bytes(manifest.players) + Client::block_bytes();
}

RemoteSession::RemoteSession(const Experience& experience, Line& line, std::uint32_t seed, Output& output,
                             Arena& arena)
    : environment_{.package = &experience.package,
                   .shapes = experience.shapes,
                   .output = &output,
                   .scratch = arena.take(limits::logic_file_bytes),
                   .hears_chat = experience.manifest.chat,
                   .is_online = true},
      line_(&line),
      seed_(seed),
      replica_(&Replica::make(experience.package, experience.shapes, experience.manifest.players, arena)),
      prediction_(experience.manifest.players, arena),
      client_block_(arena.take(Client::block_bytes())) {}

/// One in each tick, so that others move evenly however the packets bunch. Each tick that finds none adds to
/// the cushion of those that wait, and one that has not been needed for a second is given up.
int RemoteSession::updates_due() {
    constexpr int deepest_cushion = 8;
    constexpr int most_in_a_tick = 64;
    const int waiting = line_->waiting();
    if (waiting > deepest_cushion) return std::min(waiting - 1, most_in_a_tick);
    fewest_waiting_ = std::min(fewest_waiting_, waiting);
    const bool has_spare =
        ++ticks_ % ticks_per_second == 0 && std::exchange(fewest_waiting_, deepest_cushion) > 1;
    return std::min(waiting, has_spare ? 2 : 1);
}

bool RemoteSession::take_update() {
    UpdateHead head;
    Bytes edits;
    if (!read_update(line_->receive(), head, inbox_, edits) || head.inputs_used > prediction_.unanswered() ||
        !apply_update(*replica_, edits))
        return false;
    const std::span<const Player> players = replica_->world.players;
    const PlayerId me =
        me_ || head.seat < 0 || head.seat >= std::ssize(players) ? me_ : players[head.seat].id;
    const Player* player = find(replica_->world, me);
    if (player == nullptr || player->scene != replica_->scene.id) return false;
    me_ = me;
    saved_ = std::max(saved_, head.saved);
    prediction_.note(*replica_, me_, head.inputs_used);
    return true;
}

/// A message is handled in the world that it was sent from, or what it names might be gone.
bool RemoteSession::take_updates(int most) {
    constexpr int most_hearings = 8;
    const SceneId scene = replica_->scene.id;
    int hearings = 0;
    bool is_rebuilt = true;
    for (int taken = 0; taken < most && replica_->scene.id == scene; ++taken) {
        if (!inbox_.empty()) {
            if (!std::exchange(is_rebuilt, true)) prediction_.rebuild(*replica_, me_);
            if (!client_->hear_news()) return false;
            if (taken > 0 && (!inbox_.empty() || ++hearings == most_hearings)) break;
        }
        if (!take_update()) {
            return environment_.output->error(ProblemId::bad_packet, environment_.package->file_name(),
                                              {"the host sent an update that makes no sense"});
        }
        is_rebuilt = false;
    }
    if (!is_rebuilt) prediction_.rebuild(*replica_, me_);
    return true;
}

bool RemoteSession::tick(std::span<const Controls> controls) {
    if (client_ == nullptr) {
        if (line_->waiting() == 0) return true;
        if (!take_updates(1)) return false;
        Arena arena(client_block_);
        client_ = arena.make<Client>(environment_, world(), me_, seed_, inbox_, outbox_,
                                     client_block_.subspan(Arena::padded(sizeof(Client))));
        client_->chat = &chat_;
        client_->follow_player();
        return true;
    }
    if (!std::exchange(has_started_, true) && !client_->start(controls[0].screen, audio)) return false;
    const SceneId scene = replica_->scene.id;
    if (!take_updates(updates_due())) return false;
    if (replica_->scene.id != scene) {
        client_->follow_player();
        return true;
    }
    if (is_stalled()) return true;

    Command command;
    if (!client_->tick(controls[0], false, command)) return false;
    if (inbox_.overflowed() || outbox_.overflowed()) {
        return environment_.output->error(
            ProblemId::queue_overflow, "scripts/client",
            {"more than the ", limits::queued_messages, " messages or ",
             limits::message_queue_bytes / limits::kilobyte, " KB that can wait at once were ",
             inbox_.overflowed() ? "sent to it" : "sent by it"});
    }
    line_->send(write_input(command, &outbox_, environment_.scratch));
    prediction_.advance(command, me_);
    client_->follow_player();
    return true;
}

}  // namespace ws
