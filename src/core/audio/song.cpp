#include "core/audio/song.hpp"

namespace ws {
namespace {

constexpr std::size_t offset_bytes = 4;
constexpr std::size_t patch_bytes = 8;
constexpr std::size_t keyboard_bytes = 2 + note_count;
constexpr std::size_t envelope_bytes = 4 + 3 * Envelope::most_points;
constexpr std::size_t instrument_bytes = keyboard_bytes + 2 * envelope_bytes + 6;

int count_of(Bytes table) {
    return static_cast<int>(table.size() / offset_bytes);
}

/// A reader of one thing in a table. For a thing that is not there, it gives zeros.
ByteReader open(const Song& song, Bytes table, int index) {
    if (index < 0 || index >= count_of(table)) return ByteReader({});
    ByteReader fields(song.blob);
    fields.bytes(ByteReader(table.subspan(index * offset_bytes)).u32());
    return fields;
}

Envelope read_envelope(ByteReader& fields) {
    Envelope envelope{std::min<Byte>(fields.u8(), Envelope::most_points), fields.u8(), fields.u8(),
                      fields.u8()};
    for (Envelope::Point& point : envelope.points)
        point = {fields.u16(), std::min<Byte>(fields.u8(), full_volume)};
    return envelope;
}

bool is_whole_pattern(ByteReader fields) {
    for (int rows = fields.u8() + 1; rows > 0; --rows) fields.bytes(fields.u8());
    return !fields.failed();
}

bool has_whole_parts(const Song& song) {
    for (const Byte pattern : song.orders) {
        if (!is_whole_pattern(open(song, song.patterns, pattern))) return false;
    }
    for (int instrument = 0; instrument < count_of(song.instruments); ++instrument) {
        if (open(song, song.instruments, instrument).rest().size() < instrument_bytes) return false;
    }
    for (int patch = 0; patch < count_of(song.patches); ++patch) {
        if (!patch_sample(song, patch)) return false;
    }
    return true;
}

}  // namespace

std::optional<Song> read_song(Bytes blob) {
    ByteReader fields(blob);
    Song song{fields.u8(), fields.u8() != 0, fields.u8(), fields.u8(), fields.u16(), fields.u16()};
    const std::array<std::size_t, 4> counts{fields.u16(), fields.u16(), fields.u16(), fields.u16()};
    song.orders = fields.bytes(counts[0]);
    song.patterns = fields.bytes(counts[1] * offset_bytes);
    song.instruments = fields.bytes(counts[2] * offset_bytes);
    song.patches = fields.bytes(counts[3] * offset_bytes);
    song.blob = blob;
    const bool is_sane = !fields.failed() && song.channels <= most_channels && song.speed > 0 &&
                         song.tempo >= Song::slowest_tempo && song.gain <= 256 &&
                         counts[0] <= Song::most_orders && song.restart < static_cast<int>(counts[0]);
    if (!is_sane || !has_whole_parts(song)) return {};
    return song;
}

int row_count(const Song& song, int order) {
    return open(song, song.patterns, song.orders[order]).u8() + 1;
}

Row read_row(const Song& song, int order, int row) {
    ByteReader pattern = open(song, song.patterns, song.orders[order]);
    pattern.u8();
    for (; row > 0; --row) pattern.bytes(pattern.u8());
    ByteReader fields(pattern.bytes(pattern.u8()));
    Row cells{};
    while (!fields.rest().empty()) {
        Cell& cell = cells[fields.u8() % most_channels];
        int present = fields.u8();
        for (const auto field : cell_fields) {
            if (present % 2 != 0) cell.*field = fields.u8();
            present /= 2;
        }
    }
    return cells;
}

Instrument read_instrument(const Song& song, int instrument) {
    ByteReader fields = open(song, song.instruments, instrument - 1);
    fields.bytes(keyboard_bytes);
    return {read_envelope(fields),
            read_envelope(fields),
            {fields.u8(), fields.u8(), fields.u8(), fields.u8()},
            fields.u16()};
}

Patch read_patch(const Song& song, int instrument, int note) {
    ByteReader keyboard = open(song, song.instruments, instrument - 1);
    const int first = keyboard.u16();
    keyboard.bytes(note - 1);
    const Byte chosen = keyboard.u8();
    if (keyboard.failed() || chosen == Song::no_patch || first + chosen >= count_of(song.patches)) return {};
    ByteReader fields = open(song, song.patches, first + chosen);
    const auto signed_byte = [&fields] { return (fields.u8() ^ 0x80) - 0x80; };
    return {first + chosen, std::min<int>(fields.u8(), full_volume),
            fields.u8(),    signed_byte(),
            signed_byte(),  fields.i32()};
}

std::optional<Sample> patch_sample(const Song& song, int patch) {
    ByteReader fields = open(song, song.patches, patch);
    fields.bytes(patch_bytes);
    return read_sample(fields);
}

}  // namespace ws
