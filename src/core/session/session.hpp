#pragma once
// Offline play: a server and its clients in one program. The clients send the commands and messages that they
// would send over a network, and read the server's own world in place of a replica.

#include "core/session/playable.hpp"
#include "core/session/save_bank.hpp"
#include "core/session/server.hpp"

namespace ws {

struct SessionOptions {
    int seats = 1;  ///< How many players may be in it at once: at most the manifest's `players`.
    std::uint32_t seed = 1;
    bool strict = false;       ///< Whether to report each tick that goes over a budget.
    Screen screen;             ///< Until the first tick's controls say otherwise.
    Storage* saves = nullptr;  ///< Without it, no save is read or written.
    Lender* lender = nullptr;
};

class Session final : public Playable {
public:
    static std::size_t block_bytes(int seats, const Lender* lender = nullptr);

    /// It takes `block_bytes` from the arena. The experience and the output outlive it.
    Session(const Experience& experience, const SessionOptions& options, Output& output, Arena& arena);

    // A function that returns false has reported why, and the session is over.

    [[nodiscard]] bool start() { return server_.start(); }

    /// There is a free seat. `audio` plays what this player hears. `save`, if given, stands in for the stored
    /// one, and `outfit` for the seat's.
    [[nodiscard]] bool join(std::string_view name, PlayerId& id, Audio* audio = nullptr,
                            const SaveData* save = nullptr, const Outfit* outfit = nullptr);
    [[nodiscard]] bool leave(PlayerId id);

    /// `controls` is by player slot.
    bool tick(std::span<const Controls> controls) override;

    /// Writes the saves that have changed. It also happens by itself, once a second.
    void store_saves();

    /// When a save last could not be stored.
    std::optional<Tick> save_lost_at() const { return save_lost_at_; }

    /// Every player leaves, and what their scripts then save is stored. After an error it only stores.
    bool finish();

    /// Of the world, the cameras, and all that the scripts have printed and spent.
    std::uint64_t hash() const;

    const World& world() const override { return server_.world(); }
    Server& server() { return server_; }
    const Server& server() const { return server_; }

    Client& client(PlayerId id) const override { return *clients_[id.index]; }

private:
    bool remove_flooded_players();

    const Experience* experience_;
    SessionOptions options_;
    Environment environment_;
    Server server_;
    std::array<Block, limits::players> client_blocks_{};
    std::array<Client*, limits::players> clients_{};
    std::optional<Tick> save_lost_at_;
};

}  // namespace ws
