#include "core/session/save_bank.hpp"

#include "core/base/blake2s.hpp"
#include "core/base/fixed_vector.hpp"

namespace ws {
namespace {

constexpr std::string_view magic = "WSSV";
constexpr std::size_t checksum_bytes = 16;
constexpr int most_slots = 64;
constexpr int no_place = -1;

using SlotBytes = std::array<Byte, save_slot_bytes>;

struct Record {
    bool valid = false;
    int format = 0;
    std::uint32_t sequence = 0;
    SaveKey key;
    int version = 0;
    Bytes data;
};

Digest checksum_of(const SlotBytes& slot) {
    return blake2s(Bytes(slot).first(save_slot_bytes - checksum_bytes));
}

/// It points into `slot`.
Record parse(const SlotBytes& slot) {
    ByteReader reader(slot);
    if (as_text(reader.bytes(magic.size())) != magic) return {};
    Record record{.format = reader.u16(),
                  .sequence = reader.u32(),
                  .key = {reader.short_text(), reader.u8()},
                  .version = reader.i32()};
    record.data = reader.bytes(reader.u16());
    const Digest checksum = checksum_of(slot);
    record.valid = !reader.failed() && record.data.size() <= limits::save_bytes &&
                   std::equal(slot.end() - checksum_bytes, slot.end(), checksum.begin());
    return record;
}

/// What is known of a slot once its bytes have been put away.
struct Summary {
    bool valid = false;
    bool is_newer_format = false;
    std::uint32_t sequence = 0;
    Digest owner{};
};

Digest owner_of(const SaveKey& key) {
    return blake2s(as_bytes(Text<80>{key.experience, "/", key.seat}.view()));
}

using SlotSurvey = FixedVector<Summary, most_slots>;

bool survey(Storage& storage, SlotBytes& slot, SlotSurvey& slots) {
    while (!slots.full() && (slots.size() + 1) * save_slot_bytes <= storage.size()) {
        // A console's storage is slow, and most slots are empty.
        const std::size_t offset = slots.size() * save_slot_bytes;
        const Block mark = Block(slot).first(magic.size());
        if (!storage.read(offset, mark) || (as_text(mark) == magic && !storage.read(offset, slot)))
            return false;
        const Record record = parse(slot);
        slots.push_back(record.valid ? Summary{true, record.format > save_format_version, record.sequence,
                                               owner_of(record.key)}
                                     : Summary{});
    }
    return true;
}

int newest_of(const SlotSurvey& slots, const Digest& owner) {
    int newest = no_place;
    for (int place = 0; place < slots.size(); ++place) {
        const bool is_own = slots[place].valid && slots[place].owner == owner;
        if (is_own && (newest == no_place || slots[place].sequence > slots[newest].sequence)) newest = place;
    }
    return newest;
}

/// Its own older copy, else an empty slot, else another save's older copy. A first save leaves one to spare,
/// or no save could ever be replaced.
int place_for(const SlotSurvey& slots, const Digest& owner) {
    int spare = 0;
    int best = no_place;
    int best_rank = 0;
    for (int place = 0; place < slots.size(); ++place) {
        const Summary& slot = slots[place];
        if (slot.valid && newest_of(slots, slot.owner) == place) continue;
        ++spare;
        const int rank_if_used = slot.owner == owner ? 3 : 1;
        const int rank = slot.valid ? rank_if_used : 2;
        if (rank > best_rank) best = place;
        best_rank = std::max(best_rank, rank);
    }
    return spare > 1 || newest_of(slots, owner) != no_place ? best : no_place;
}

/// Anyone can compute a checksum. Behind an entry that is cut short, empty or there twice, a value that was
/// set could not be found again.
void take_entries(Bytes data, SaveData& save) {
    save.size = 0;
    for (ByteReader entries(data); !entries.rest().empty();) {
        const std::string_view key = entries.short_text();
        static_cast<void>(set_saved_value(save, key, entries.bytes(entries.u16())));
    }
    save.changed = false;
}

bool warn(Storage& storage, ProblemId id, Pieces message, Reporter& reporter) {
    reporter.warning(id, storage.name(), message);
    return false;
}

}  // namespace

void load_save(Storage& storage, const SaveKey& key, SaveData& save, Reporter& reporter) {
    SlotBytes slot{};
    SlotSurvey slots;
    const bool readable = survey(storage, slot, slots);
    const int newest = newest_of(slots, owner_of(key));
    if (!readable || (newest != no_place && !storage.read(newest * save_slot_bytes, slot))) {
        save.is_unread = true;
        warn(storage, ProblemId::unreadable_file,
             {"the save could not be read, so the game starts afresh and is not saved"}, reporter);
    } else if (newest != no_place && slots[newest].is_newer_format) {
        warn(storage, ProblemId::update_required,
             {"update required: a newer workshop64 wrote this save, and it is left as it is"}, reporter);
    } else if (const Record record = parse(slot); newest != no_place && record.valid) {
        take_entries(record.data, save);
        save.version = record.version;
    }
}

bool store_save(Storage& storage, const SaveKey& key, const SaveData& save, Reporter& reporter) {
    SlotBytes slot{};
    SlotSurvey slots;
    if (save.is_unread || !survey(storage, slot, slots))
        return warn(storage, ProblemId::unwritable_file,
                    {"the game was not saved: the storage cannot be read"}, reporter);
    const int newest = newest_of(slots, owner_of(key));
    if (newest != no_place && slots[newest].is_newer_format) return false;
    const std::uint32_t sequence = newest == no_place ? 1 : slots[newest].sequence + 1;
    if (sequence == 0)
        return warn(storage, ProblemId::unwritable_file,
                    {"the game was not saved: its save is damaged, so no newer one would count"}, reporter);
    const int place = place_for(slots, owner_of(key));
    if (place == no_place)
        return warn(storage, ProblemId::unwritable_file, {"the game was not saved: the storage is full"},
                    reporter);

    slot = {};
    ByteWriter writer(slot);
    writer.bytes(as_bytes(magic));
    writer.u16(save_format_version);
    writer.u32(sequence);
    writer.short_text(key.experience);
    writer.u8(key.seat);
    writer.u32(save.version);
    writer.u16(static_cast<std::uint32_t>(save.size));
    writer.bytes({save.bytes.data(), save.size});
    std::copy_n(checksum_of(slot).begin(), checksum_bytes, slot.end() - checksum_bytes);
    return storage.write(place * save_slot_bytes, slot) ||
           warn(storage, ProblemId::unwritable_file,
                {"the game was not saved: writing failed, and the save before still stands"}, reporter);
}

}  // namespace ws
