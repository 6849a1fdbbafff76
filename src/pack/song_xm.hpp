#pragma once
// An XM file as plain data, just as it was written: nothing here is resolved or brought into range.

#include <vector>

#include "core/audio/song.hpp"
#include "core/base/problem.hpp"

namespace ws {

struct XmSample {
    enum class Loop : Byte { none, forward, ping_pong };

    std::vector<std::int16_t> frames;
    bool is_16_bit = false;
    Loop loop = Loop::none;
    std::size_t loop_start = 0;  ///< In frames, like the next.
    std::size_t loop_length = 0;
    Byte volume = full_volume;
    Byte pan = 0x80;
    int finetune = 0;
    int transpose = 0;
};

struct XmInstrument {
    Instrument settings;
    std::array<Byte, note_count> keyboard{};  ///< The sample of each note.
    std::vector<XmSample> samples;
};

using XmPattern = std::vector<Row>;

struct Xm {
    int channels = 2;
    bool linear = true;
    int speed = 6;
    int tempo = 125;
    int restart = 0;
    std::vector<Byte> orders;
    std::vector<XmPattern> patterns;
    std::vector<XmInstrument> instruments;
};

/// The rows of a pattern that is named and not stored.
inline constexpr int usual_rows = 64;

std::optional<Xm> read_xm(Bytes file, std::string_view place, Reporter& reporter);
std::vector<Byte> write_xm(const Xm& xm);

/// Appends a cell as both XM and songs pack it: `flags` plus a bit for each field that is there, then those.
void append_cell(std::vector<Byte>& bytes, const Cell& cell, int flags);

}  // namespace ws
