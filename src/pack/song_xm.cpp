// Version 1.04 of the format: a header, the patterns, then each instrument with its samples. Every header
// states its own size, and trackers differ on them, so a short one reads as if it went on in zeros.

#include "pack/song_xm.hpp"

#include <fmt/format.h>

#include "pack/sound_sample.hpp"

namespace ws {
namespace {

constexpr std::string_view signature = "Extended Module: ";
constexpr int version = 0x104;
constexpr std::size_t name_bytes = 22;
constexpr std::size_t song_header_bytes = 276;
constexpr std::size_t pattern_header_bytes = 9;
constexpr std::size_t instrument_header_bytes = 263;
constexpr std::size_t sample_header_bytes = 40;
constexpr int most_patterns = 256;
constexpr int most_instruments = 128;
constexpr int most_samples = 32;  ///< In one instrument.
constexpr int packed_cell = 0x80;
constexpr Byte no_point = 0xff;

// An envelope's flags.
constexpr int envelope_is_on = 1;
constexpr int envelope_sustains = 2;
constexpr int envelope_loops = 4;

// A sample's flags, and the marks of two other trackers' extensions.
constexpr int sample_is_16_bit = 0x10;
constexpr int sample_is_stereo = 0x20;
constexpr int sample_is_compressed = 0xad;

/// Why a file is refused; empty if it is not.
using Fault = std::string;

std::vector<Byte> read_header(ByteReader& file, std::size_t usual_size) {
    const Bytes stored = file.bytes(std::max<std::size_t>(file.u32(), 4) - 4);
    std::vector<Byte> header(usual_size);
    std::copy_n(stored.begin(), std::min(stored.size(), usual_size), header.begin());
    return header;
}

Cell read_cell(ByteReader& packed) {
    const bool is_packed = !packed.rest().empty() && packed.rest()[0] >= packed_cell;
    int present = is_packed ? packed.u8() : 0xff;
    Cell cell;
    for (const auto field : cell_fields) {
        if (present % 2 != 0) cell.*field = packed.u8();
        present /= 2;
    }
    if (cell.note > Cell::key_off) cell.note = 0;
    if (cell.instrument > most_instruments) cell.instrument = 0;
    return cell;
}

Fault read_pattern(ByteReader& file, int channels, XmPattern& pattern) {
    const std::vector<Byte> header = read_header(file, pattern_header_bytes);
    ByteReader fields(Bytes(header).subspan(1));
    const int rows = fields.u16();
    if (rows > Song::most_rows)
        return fmt::format("has a pattern of {} rows, and the limit is {}", rows, Song::most_rows);
    ByteReader packed(file.bytes(fields.u16()));
    pattern.resize(rows == 0 ? usual_rows : rows);
    for (Row& row : pattern) std::generate_n(row.begin(), channels, [&packed] { return read_cell(packed); });
    return {};
}

void read_settings(ByteReader& fields, Instrument& settings) {
    const std::array envelopes{&settings.volume, &settings.pan};
    for (Envelope* envelope : envelopes) {
        for (Envelope::Point& point : envelope->points)
            point = {fields.u16(), static_cast<Byte>(fields.u16())};
    }
    for (Envelope* envelope : envelopes) envelope->count = fields.u8();
    for (Envelope* envelope : envelopes) {
        for (Byte* point : {&envelope->sustain, &envelope->loop_start, &envelope->loop_end})
            *point = fields.u8();
    }
    for (Envelope* envelope : envelopes) {
        const int flags = fields.u8();
        if ((flags & envelope_is_on) == 0) envelope->count = 0;
        if ((flags & envelope_sustains) == 0) envelope->sustain = no_point;
        if ((flags & envelope_loops) == 0) envelope->loop_start = envelope->loop_end = no_point;
    }
    settings.vibrato = {fields.u8(), fields.u8(), fields.u8(), fields.u8()};
    settings.fadeout = fields.u16();
}

/// Each stored frame is the difference from the one before.
Fault read_sample(ByteReader fields, ByteReader& file, XmSample& sample) {
    const auto signed_byte = [&fields] { return (fields.u8() ^ 0x80) - 0x80; };
    ByteReader differences(file.bytes(fields.u32()));
    sample.loop_start = fields.u32();
    sample.loop_length = fields.u32();
    sample.volume = fields.u8();
    sample.finetune = signed_byte();
    const int flags = fields.u8();
    sample.pan = fields.u8();
    sample.transpose = signed_byte();
    if (fields.u8() == sample_is_compressed && flags < sample_is_16_bit)
        return "has a sample in ModPlug's compressed form";
    if ((flags & sample_is_stereo) != 0) return "has a stereo sample, and only mono ones can be played";

    sample.is_16_bit = (flags & sample_is_16_bit) != 0;
    sample.loop = static_cast<XmSample::Loop>(std::min(flags % 4, 2));
    const std::size_t width = sample.is_16_bit ? 2 : 1;
    sample.loop_start /= width;
    sample.loop_length /= width;
    sample.frames.resize(differences.rest().size() / width);
    std::int16_t level = 0;
    for (std::int16_t& frame : sample.frames) {
        frame = level =
            static_cast<std::int16_t>(level + (sample.is_16_bit ? differences.u16() : differences.u8() << 8));
    }
    return {};
}

Fault read_instrument(ByteReader& file, XmInstrument& instrument) {
    const std::vector<Byte> header = read_header(file, instrument_header_bytes);
    ByteReader fields(Bytes(header).subspan(name_bytes + 1));
    const int count = fields.u16();
    if (count > most_samples)
        return fmt::format("has an instrument of {} samples, and the limit is {}", count, most_samples);
    fields.u32();  // The size of a sample's header, which FastTracker ignores and other trackers get wrong.
    for (Byte& sample : instrument.keyboard) sample = fields.u8();
    read_settings(fields, instrument.settings);

    ByteReader headers(file.bytes(count * sample_header_bytes));
    instrument.samples.resize(count);
    for (XmSample& sample : instrument.samples) {
        Fault fault = read_sample(ByteReader(headers.bytes(sample_header_bytes)), file, sample);
        if (!fault.empty()) return fault;
    }
    return {};
}

Fault read_song_header(ByteReader& file, Xm& xm) {
    if (as_text(file.bytes(signature.size())) != signature) return "is not an XM file";
    file.bytes(41);  // The names of the song and of the tracker.
    const int found_version = file.u16();
    const std::vector<Byte> header = read_header(file, song_header_bytes);
    if (file.failed()) return "is cut short in its header";
    if (found_version < version) return "is in a version of XM older than 1.04";

    ByteReader fields(header);
    const int orders = fields.u16();
    xm.restart = fields.u16();
    xm.channels = fields.u16();
    const int patterns = fields.u16();
    const int instruments = fields.u16();
    xm.linear = fields.u16() % 2 != 0;
    xm.speed = fields.u16();
    xm.tempo = fields.u16();
    for (const auto& [count, most, what] : {std::tuple{orders, Song::most_orders, "orders"},
                                            {xm.channels, most_channels, "channels"},
                                            {patterns, most_patterns, "patterns"},
                                            {instruments, most_instruments, "instruments"}}) {
        if (count > most) return fmt::format("has {} {}, and the limit is {}", count, what, most);
    }
    if (orders == 0 || xm.channels == 0) return "has nothing to play";
    std::generate_n(std::back_inserter(xm.orders), orders, [&fields] { return fields.u8(); });
    xm.patterns.resize(patterns);
    xm.instruments.resize(instruments);
    return {};
}

Fault read_parts(ByteReader file, Xm& xm) {
    Fault fault = read_song_header(file, xm);
    for (std::size_t place = 0; place < xm.patterns.size() && fault.empty(); ++place) {
        fault = read_pattern(file, xm.channels, xm.patterns[place]);
        if (file.failed()) fault = fmt::format("is cut short in pattern {}", place);
    }
    for (std::size_t place = 0; place < xm.instruments.size() && fault.empty(); ++place) {
        fault = read_instrument(file, xm.instruments[place]);
        if (file.failed() && fault.empty()) fault = fmt::format("is cut short in instrument {}", place + 1);
    }
    return fault;
}

void write_pattern(std::vector<Byte>& file, const XmPattern& pattern, int channels) {
    std::vector<Byte> packed;
    for (const Row& row : pattern) {
        for (const Cell& cell : std::span(row).first(channels)) append_cell(packed, cell, packed_cell);
    }
    append_number(file, pattern_header_bytes, 5);
    append_numbers(file, 2, pattern.size(), packed.size());
    file.insert(file.end(), packed.begin(), packed.end());
}

void write_settings(std::vector<Byte>& file, const Instrument& settings) {
    const std::array envelopes{settings.volume, settings.pan};
    for (const Envelope& envelope : envelopes) {
        for (const Envelope::Point& point : envelope.points) append_numbers(file, 2, point.tick, point.value);
    }
    append_numbers(file, 1, settings.volume.count, settings.pan.count);
    for (const Envelope& envelope : envelopes) {
        for (const Byte point : {envelope.sustain, envelope.loop_start, envelope.loop_end})
            file.push_back(point < envelope.count ? point : 0);
    }
    for (const Envelope& envelope : envelopes) {
        append_number(file,
                      (envelope.count > 0 ? envelope_is_on : 0) |
                          (envelope.sustain < envelope.count ? envelope_sustains : 0) |
                          (envelope.loop_end < envelope.count ? envelope_loops : 0),
                      1);
    }
    const Instrument::Vibrato& vibrato = settings.vibrato;
    append_numbers(file, 1, vibrato.shape, vibrato.sweep, vibrato.depth, vibrato.rate);
    append_number(file, settings.fadeout, 2);
}

void write_instrument(std::vector<Byte>& file, const XmInstrument& instrument) {
    const std::size_t start = file.size();
    append_number(file, instrument_header_bytes, 4);
    file.resize(file.size() + name_bytes + 1);
    append_number(file, instrument.samples.size(), 2);
    append_number(file, sample_header_bytes, 4);
    file.insert(file.end(), instrument.keyboard.begin(), instrument.keyboard.end());
    write_settings(file, instrument.settings);
    file.resize(start + instrument_header_bytes);
    for (const XmSample& sample : instrument.samples) {
        const std::size_t width = sample.is_16_bit ? 2 : 1;
        const int flags = static_cast<int>(sample.loop) | (sample.is_16_bit ? sample_is_16_bit : 0);
        append_numbers(file, 4, sample.frames.size() * width, sample.loop_start * width,
                       sample.loop_length * width);
        append_numbers(file, 1, sample.volume, sample.finetune, flags, sample.pan, sample.transpose);
        file.resize(file.size() + 1 + name_bytes);
    }
    for (const XmSample& sample : instrument.samples) {
        const int width = sample.is_16_bit ? 2 : 1;
        int before = 0;
        for (const int frame : sample.frames) {
            const int level = frame >> (16 - 8 * width);
            append_number(file, level - before, width);
            before = level;
        }
    }
}

}  // namespace

void append_cell(std::vector<Byte>& bytes, const Cell& cell, int flags) {
    const std::size_t start = bytes.size();
    append_number(bytes, flags, 1);
    for (std::size_t place = 0; place < std::size(cell_fields); ++place) {
        if (cell.*cell_fields[place] == 0) continue;
        bytes[start] |= static_cast<Byte>(1 << place);
        bytes.push_back(cell.*cell_fields[place]);
    }
}

std::optional<Xm> read_xm(Bytes file, std::string_view place, Reporter& reporter) {
    Xm xm;
    const Fault fault = read_parts(ByteReader(file), xm);
    if (fault.empty()) return xm;
    reporter.error(ProblemId::bad_song, place,
                   {std::string_view(fault), "; open it in a tracker and save it as a FastTracker 2 XM"});
    return {};
}

std::vector<Byte> write_xm(const Xm& xm) {
    const std::string names = fmt::format("{}{:20}\x1a{:20}", signature, "", "FastTracker v2.00");
    std::vector<Byte> file(names.begin(), names.end());
    append_number(file, version, 2);
    const std::size_t start = file.size();
    append_number(file, song_header_bytes, 4);
    append_numbers(file, 2, xm.orders.size(), xm.restart, xm.channels, xm.patterns.size(),
                   xm.instruments.size(), xm.linear, xm.speed, xm.tempo);
    file.insert(file.end(), xm.orders.begin(), xm.orders.end());
    file.resize(start + song_header_bytes);
    for (const XmPattern& pattern : xm.patterns) write_pattern(file, pattern, xm.channels);
    for (const XmInstrument& instrument : xm.instruments) write_instrument(file, instrument);
    return file;
}

}  // namespace ws
