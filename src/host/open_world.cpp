#include "host/open_world.hpp"

#include "formats/ydoc/wire.hpp"

namespace ws::host {
namespace {

using Kind = ydoc::Message::Kind;

constexpr std::size_t least_to_compact = std::size_t{64} << 10;
constexpr std::size_t most_pending = std::size_t{1} << 20;
constexpr std::chrono::microseconds time_per_kilobyte{500};

std::size_t largest_world(const Grounds& grounds) {
    return static_cast<std::size_t>(grounds.config.world_megabytes) << 20;
}

/// What a world is and needs is its owner's to say, since no copy opens if that is wrong. An edit cannot be
/// taken out of a document, so a later one undoes it.
void restore_terms(ydoc::Document& document, const worlds::WorldInfo& before) {
    const worlds::WorldInfo now = worlds::read_info(document);
    if (std::tie(now.format, now.id, now.datapack, now.mods) ==
        std::tie(before.format, before.id, before.datapack, before.mods))
        return;
    worlds::write_info(
        document, {before.format, before.id, now.name, before.datapack, before.mods, now.start, now.seed});
}

}  // namespace

void turn_away(const Builder& builder, std::string_view reason, Grounds& grounds) {
    ++grounds.metrics.drops;
    grounds.log("refuses a builder at {}: {}", builder.address, reason);
    builder.link->send(ydoc::refusal_message(reason));
    builder.link->close("refused");
}

OpenWorld::OpenWorld(WorldRow row, Database& database, Grounds& grounds)
    : row_(std::move(row)), grounds_(grounds) {
    read_log(database);
    if (log_size_ >= least_to_compact) snapshot();
    edits_ = document_.observe([this](const ydoc::Event& event) {
        if (event.origin == this) return;
        ydoc::put_bytes(unstored_, event.update);
        growth_ += event.update.size();
    });
}

OpenWorld::Seat::Seat(Builder builder, OpenWorld& world)
    : Builder(std::move(builder)),
      kilobytes(4 * 1024 * world.grounds_.config.world_megabytes, time_per_kilobyte),
      connection(world.document_, world.awareness_, [this](const ydoc::Bytes& message) {
          sent += message.size();
          link->send(message);
      }) {}

void OpenWorld::serve(const std::function<void()>& catch_up) {
    const auto elapsed = std::chrono::floor<ydoc::Awareness::Duration>(Clock::now() - served_);
    served_ += elapsed;
    awareness_.tick(elapsed);
    seats_.remove_if([&](Seat& seat) { return !serve(seat, catch_up); });
}

/// Returns whether they stay.
bool OpenWorld::serve(Seat& seat, const std::function<void()>& catch_up) {
    const bool is_open = seat.link->state() == Link::State::open;
    for (const Packet& packet : seat.link->poll()) {
        seat.sent = 0;
        if (const std::string refusal = take(seat, packet, catch_up); !refusal.empty()) {
            turn_away(seat, refusal, grounds_);
            return false;
        }
        // A small greeting can ask for a large answer, so that counts too.
        if (!seat.kilobytes.spend_many(1 + (std::max(packet.size(), seat.sent) >> 10))) {
            ++grounds_.metrics.drops;
            seat.link->close("too much was sent too quickly");
            return false;
        }
    }
    return is_open;
}

/// Gives the reason if it is refused.
std::string OpenWorld::take(Seat& seat, const Packet& packet, const std::function<void()>& catch_up) {
    try {
        const Kind kind = ydoc::read_message(packet).kind;
        const bool is_edit = kind == Kind::answer || kind == Kind::update;
        if (kind == Kind::greeting) catch_up();
        if (is_edit && !has_room_for(packet.size()))
            return fmt::format("the world would be over this host's limit of {} MB",
                               grounds_.config.world_megabytes);
        // The owner's edit can be the one that a guest's has been waiting for.
        const bool may_be_a_guests = is_edit && (seat.account != row_.owner || document_.pending_size() > 0);
        const worlds::WorldInfo before = may_be_a_guests ? info() : worlds::WorldInfo{.format = 0};
        seat.connection.receive(packet);
        // A host that has nothing of the world yet takes it from whoever comes first.
        if (before.format != 0) restore_terms(document_, before);
        if (!is_edit || document_.pending_size() <= most_pending) return {};
        document_.drop_pending();
        return "over 1 MB of edits wait for others that have not come";
    } catch (const ydoc::Error& error) {
        return fmt::format("a message is malformed: {}", error.what());
    }
}

/// Measuring takes as long as the world is large, so near the limit it is done only once it has grown a
/// little.
bool OpenWorld::has_room_for(std::size_t bytes) {
    const std::size_t largest = largest_world(grounds_);
    if (compact_size_ + growth_ + bytes <= largest) return true;
    if (growth_ >= largest / 64) snapshot();
    return compact_size_ + bytes <= largest;
}

ydoc::Bytes OpenWorld::snapshot() {
    ydoc::Bytes updates;
    ydoc::put_bytes(updates, document_.encode());
    compact_size_ = updates.size();
    growth_ = 0;
    return updates;
}

void OpenWorld::review(const std::function<std::string(const Builder&)>& judge) {
    seats_.remove_if([&](const Seat& seat) {
        const std::string reason = judge(seat);
        if (!reason.empty()) turn_away(seat, reason, grounds_);
        return !reason.empty();
    });
}

void OpenWorld::exchange(Database& database) {
    if (!unstored_.empty()) {
        if (add_edits(database, row_.key, unstored_) == sequence_ + 1) {
            ++sequence_;
            log_size_ += unstored_.size();
        }
        unstored_ = {};
    }
    read_log(database);
    if (log_size_ < 2 * compact_size_ + least_to_compact) return;
    replace_edits(database, row_.key, sequence_, snapshot());
    log_size_ = compact_size_;
}

void OpenWorld::read_log(Database& database) {
    const std::vector<WorldEdits> news = edits_after(database, row_.key, sequence_);
    if (news.empty()) return;
    std::vector<ydoc::ByteView> updates;
    std::size_t size = 0;
    for (const WorldEdits& edits : news) {
        size += edits.updates.size();
        for (ydoc::Reader reader(as_bytes(edits.updates)); !reader.rest().empty();)
            updates.push_back(reader.bytes());
    }
    document_.apply_all(updates, this);
    sequence_ = news.back().sequence;
    log_size_ += size;
    growth_ += size;
}

void OpenWorld::dismiss_all(std::string_view reason) {
    for (const Seat& seat : seats_) seat.link->close(reason);
    seats_.clear();
}

}  // namespace ws::host
