#include "core/session/session.hpp"

#include "core/world/world_hash.hpp"

namespace ws {
namespace {

std::size_t scratch_bytes(const Lender* lender) {
    return lender != nullptr ? Lender::scratch_bytes : limits::logic_file_bytes;
}

}  // namespace

std::size_t Session::block_bytes(int seats, const Lender* lender) {
    return scratch_bytes(lender) + Server::block_bytes(seats) + Client::block_bytes() * seats;
}

Session::Session(const Experience& experience, const SessionOptions& options, Output& output, Arena& arena)
    : experience_(&experience),
      options_(options),
      environment_{
          &experience.package, experience.shapes,       &output, arena.take(scratch_bytes(options.lender)),
          options.lender,      experience.manifest.chat},
      server_(experience, environment_, options.seats, options.seed, arena) {
    for (int seat = 0; seat < options.seats; ++seat) client_blocks_[seat] = arena.take(Client::block_bytes());
}

bool Session::join(std::string_view name, PlayerId& id, Audio* audio, const SaveData* save,
                   const Outfit* outfit) {
    SaveData stored;
    if (save == nullptr && options_.saves != nullptr) {
        load_save(*options_.saves, {experience_->manifest.id.view(), server_.free_seat()}, stored,
                  *environment_.output);
    }
    if (!server_.join(name, save != nullptr ? *save : stored, id, outfit)) return false;
    const Block block = client_blocks_[id.index];
    Arena arena(block);
    clients_[id.index] =
        arena.make<Client>(environment_, world(), id, options_.seed, server_.to_client(id),
                           server_.from_client(id), block.subspan(Arena::padded(sizeof(Client))));
    return client(id).start(options_.screen, audio);
}

bool Session::leave(PlayerId id) {
    const bool goes_on = server_.leave(id);
    store_saves();
    return goes_on;
}

void Session::store_saves() {
    for (int seat = 0; seat < options_.seats && options_.saves != nullptr; ++seat) {
        SaveData& save = server_.save(seat);
        if (!std::exchange(save.changed, false)) continue;
        if (!store_save(*options_.saves, {experience_->manifest.id.view(), seat}, save, *environment_.output))
            save_lost_at_ = world().now;
    }
}

bool Session::finish() {
    bool good = !server_.context().vm->stopped();
    for (const Player& player : world().players) good = good && (!player.id || server_.leave(player.id));
    store_saves();
    return good;
}

bool Session::remove_flooded_players() {
    for (const Player& player : world().players) {
        const bool sent_too_many = player.id && server_.from_client(player.id).overflowed();
        if (!sent_too_many && !(player.id && server_.to_client(player.id).overflowed())) continue;
        const Text<200> cause =
            sent_too_many
                ? Text<200>{"its script sends more than the ", limits::messages_per_second,
                            " messages a second that the server handles"}
                : Text<200>{"the server sent it more than the ", limits::queued_messages, " messages or ",
                            limits::message_queue_bytes / limits::kilobyte, " KB that can wait at once"};
        const PlayerName name = player.name;
        if (!leave(player.id)) return false;
        const bool deserted = std::none_of(world().players.begin(), world().players.end(),
                                           [](const Player& each) { return !!each.id; });
        environment_.output->report({ProblemId::queue_overflow,
                                     {sent_too_many ? "scripts/client" : "scripts/server"},
                                     {name, " was removed because its message queue overflowed: ", cause},
                                     deserted ? Severity::error : Severity::warning});
        if (deserted) return false;
    }
    return true;
}

bool Session::tick(std::span<const Controls> controls) {
    std::array<Command, limits::players> commands{};
    server_.forget_changes();
    for (const Player& player : world().players) {
        const std::size_t seat = player.id.index;
        if (player.id && !client(player.id).tick(controls[seat], options_.strict, commands[seat]))
            return false;
    }
    if (!server_.tick(commands, options_.strict) || !remove_flooded_players()) return false;
    for (const Player& player : world().players) {
        if (player.id) client(player.id).follow_player();
    }
    // A cartridge's memory is slow, and wears: a script that saves every tick is stored once a second.
    if (world().now % ticks_per_second == 0) store_saves();
    return true;
}

std::uint64_t Session::hash() const {
    StateHash hash;
    hash_world(hash, world());
    hash.add(server_.context().transcript);
    hash.add(Random(server_.context().random).next());
    for (const Player& player : world().players) {
        if (!player.id) continue;
        const ClientContext& context = client(player.id).context();
        hash.add(context.transcript);
        hash.add(Pose{context.camera.view.eye, context.camera.view.yaw});
        hash.add(context.camera.view.pitch);
    }
    return hash.value();
}

}  // namespace ws
