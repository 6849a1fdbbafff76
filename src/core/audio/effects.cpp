#include "core/audio/effects.hpp"

#include "core/audio/period.hpp"
#include "core/base/maths.hpp"

namespace ws {
namespace {

/// The first digit of an `Effect::extended`'s parameter.
enum class Extended : Byte {
    none,
    fine_up,
    fine_down,
    glissando,
    vibrato_shape,
    finetune,
    loop,
    tremolo_shape,
    retrigger = 9,
    fine_louder,
    fine_softer,
    cut,
    delay,
    repeat_row,
};

/// The first digit of the volume column, beyond the plain volumes.
enum class Column : Byte {
    softer = 6,
    louder,
    fine_softer,
    fine_louder,
    vibrato_speed,
    vibrato,
    set_pan,
    pan_left,
    pan_right,
    glide,
};

constexpr int coarse = 4;  ///< Periods in one step of an ordinary slide.
constexpr int silent_column = 0x10;

Byte high(int digits) {
    return static_cast<Byte>(digits >> 4);
}
Byte low(int digits) {
    return static_cast<Byte>(digits & 15);
}
Effect effect_of(Cell cell) {
    return static_cast<Effect>(cell.effect);
}
Column column_of(Cell cell) {
    return static_cast<Column>(high(cell.volume));
}

Extended extended_of(Cell cell) {
    return effect_of(cell) == Effect::extended ? static_cast<Extended>(high(cell.parameter)) : Extended::none;
}

bool sets_volume(Cell cell) {
    return cell.volume >= silent_column && cell.volume <= silent_column + full_volume;
}

bool has_vibrato(Cell cell) {
    return effect_of(cell) == Effect::vibrato || effect_of(cell) == Effect::vibrato_and_fade;
}

int recall(Byte& memory, Byte parameter) {
    if (parameter != 0) memory = parameter;
    return memory;
}

/// The first digit goes up and the second down. If both are given, up wins.
int slide_of(Byte& memory, Byte parameter) {
    const int digits = recall(memory, parameter);
    return high(digits) != 0 ? high(digits) : -low(digits);
}

void change_volume(Channel& channel, int change) {
    set_volume(channel, channel.volume + change);
}
void change_period(Channel& channel, int change) {
    set_period(channel, channel.period + change);
}
void change_pan(Channel& channel, int change) {
    channel.pan = std::clamp(channel.pan + change, 0, 255);
}

void use_patch_levels(Channel& channel) {
    set_volume(channel, channel.patch.volume);
    channel.pan = channel.patch.pan;
}

void use_column_levels(Channel& channel) {
    if (sets_volume(channel.cell)) set_volume(channel, channel.cell.volume - silent_column);
    if (column_of(channel.cell) == Column::set_pan) channel.pan = low(channel.cell.volume) * 16;
}

void set_shape(Oscillator& oscillator, int digit) {
    oscillator.shape = static_cast<Byte>(digit % 4);
    oscillator.runs_on = (digit & 4) != 0;
}

void set_swing(Oscillator& oscillator, Byte parameter) {
    recall(oscillator.speed, high(parameter));
    recall(oscillator.depth, low(parameter));
}

/// Gives the level times the depth, and moves on. A ramp's direction follows `ramp_phase`.
int swing(Oscillator& oscillator, Byte ramp_phase) {
    const int step = oscillator.phase / 4 % 32;
    int level = 255;
    if (oscillator.shape == 0) level = static_cast<int>(Wide{255} * sine(step * half_turn / 32) >> sine_bits);
    if (oscillator.shape == 1) level = ramp_phase < 128 ? step * 8 : 255 - step * 8;
    if (oscillator.phase >= 128) level = -level;
    oscillator.phase = static_cast<Byte>(oscillator.phase + 4 * oscillator.speed);
    return level * oscillator.depth;
}

void vibrate(Channel& channel) {
    channel.heard_period = channel.period + swing(channel.vibrato, channel.vibrato.phase) / 32;
}

/// FastTracker takes the direction of a tremolo's ramp from the vibrato.
void tremble(Channel& channel) {
    channel.heard_volume =
        std::clamp(channel.volume + swing(channel.tremolo, channel.vibrato.phase) / 64, 0, full_volume);
}

void glide(Channel& channel, const Song& song) {
    if (channel.glide_target == 0) return;
    const int step = coarse * channel.memory.glide;
    change_period(channel, std::clamp(channel.glide_target - channel.period, -step, step));
    if (channel.glides_by_semitones)
        channel.heard_period = snap_to_note(song.linear, channel.period, channel.patch.finetune, 0);
}

/// FastTracker counts a row's ticks downwards, and reads past the end of a table for the 16th and beyond.
void arpeggiate(Channel& channel, const Song& song, int ticks_left) {
    const Byte parameter = channel.cell.parameter;
    if (parameter == 0) return;
    const int step = ticks_left > 16 ? 2 : ticks_left % 16 % 3;
    const int semitones = step == 1 ? high(parameter) : low(parameter);
    channel.heard_period = step == 0
                               ? channel.period
                               : snap_to_note(song.linear, channel.period, channel.patch.finetune, semitones);
}

void stutter(Channel& channel) {
    const int times = recall(channel.memory.tremor, channel.cell.parameter);
    if (--channel.tremor_ticks < 0) {
        channel.tremor_is_on = !channel.tremor_is_on;
        channel.tremor_ticks = channel.tremor_is_on ? high(times) : low(times);
    }
    channel.heard_volume = channel.tremor_is_on ? channel.volume : 0;
}

void retrigger(Channel& channel, const Song& song) {
    constexpr std::array<int, 16> added{0, -1, -2, -4, -8, -16, 0, 0, 0, 1, 2, 4, 8, 16, 0, 0};
    constexpr std::array<int, 16> sixteenths{16, 16, 16, 16, 16, 16, 11, 8, 16, 16, 16, 16, 16, 16, 24, 32};
    if (++channel.retrigger_ticks < channel.memory.retrigger_interval) return;
    channel.retrigger_ticks = 0;
    const int change = channel.memory.retrigger_volume;
    set_volume(channel, channel.volume * sixteenths[change] / 16 + added[change]);
    use_column_levels(channel);
    start_note(channel, song, 0);
}

void loop_pattern(Channel& channel, int times, Transport& transport) {
    if (times == 0) {
        channel.loop_row = transport.row;
        return;
    }
    channel.loops_left = channel.loops_left == 0 ? times : channel.loops_left - 1;
    if (channel.loops_left == 0) return;
    transport.next_row = channel.loop_row;
    transport.loops_back = true;
}

void aim_glide(Channel& channel, const Song& song) {
    const Cell cell = channel.cell;
    if (column_of(cell) == Column::glide) {
        recall(channel.memory.glide, static_cast<Byte>(low(cell.volume) * 16));
    } else if (effect_of(cell) == Effect::glide) {
        recall(channel.memory.glide, cell.parameter);
    }
    const int pitch = cell.note - 1 + channel.patch.transpose;
    if (cell.note == 0 || cell.note > note_count || pitch < 0 || pitch >= 120) return;
    channel.glide_target = period_of(song.linear, pitch, channel.patch.finetune);
}

void strike(Channel& channel, const Song& song) {
    const Cell cell = channel.cell;
    const int offset = effect_of(cell) == Effect::offset ? recall(channel.memory.offset, cell.parameter) : 0;
    std::optional<int> finetune;
    if (extended_of(cell) == Extended::finetune) finetune = low(cell.parameter) * 16 - 128;
    start_note(channel, song, cell.note, offset * frames_per_checkpoint, finetune);
}

/// An instrument without a note restores the levels of the sample that is playing, whichever one it names.
void begin_note(Channel& channel, const Song& song) {
    const Cell cell = channel.cell;
    const bool glides = column_of(cell) == Column::glide || effect_of(cell) == Effect::glide ||
                        effect_of(cell) == Effect::glide_and_fade;
    const bool releases =
        cell.note == Cell::key_off || (!glides && effect_of(cell) == Effect::release && cell.parameter == 0);
    const bool repeats = extended_of(cell) == Extended::retrigger && low(cell.parameter) == 0;
    if (glides) aim_glide(channel, song);
    if (releases) {
        release(channel);
    } else if (repeats || (cell.note != 0 && !glides)) {
        strike(channel, song);
    }
    if (cell.instrument == 0) return;
    use_patch_levels(channel);
    if (!releases) restart_instrument(channel);
}

void begin_delayed_note(Channel& channel, const Song& song) {
    start_note(channel, song, channel.cell.note);
    if (channel.cell.instrument != 0) use_patch_levels(channel);
    restart_instrument(channel);
    use_column_levels(channel);
}

void begin_column(Channel& channel) {
    const Byte digit = low(channel.cell.volume);
    switch (column_of(channel.cell)) {
    case Column::fine_softer: change_volume(channel, -digit); break;
    case Column::fine_louder: change_volume(channel, digit); break;
    case Column::vibrato_speed: recall(channel.vibrato.speed, digit); break;
    default: use_column_levels(channel); break;
    }
}

void continue_column(Channel& channel, const Song& song) {
    const Byte digit = low(channel.cell.volume);
    switch (column_of(channel.cell)) {
    case Column::softer: change_volume(channel, -digit); break;
    case Column::louder: change_volume(channel, digit); break;
    case Column::vibrato:
        recall(channel.vibrato.depth, digit);
        vibrate(channel);
        break;
    // In FastTracker, a slide of nothing to the left goes all the way.
    case Column::pan_left: change_pan(channel, digit == 0 ? -Tone::right : -digit); break;
    case Column::pan_right: change_pan(channel, digit); break;
    case Column::glide: glide(channel, song); break;
    default: break;
    }
}

void begin_extended(Channel& channel, Transport& transport) {
    EffectMemory& memory = channel.memory;
    const Byte digit = low(channel.cell.parameter);
    switch (extended_of(channel.cell)) {
    case Extended::fine_up: change_period(channel, -coarse * recall(memory.fine_up, digit)); break;
    case Extended::fine_down: change_period(channel, coarse * recall(memory.fine_down, digit)); break;
    case Extended::glissando: channel.glides_by_semitones = digit != 0; break;
    case Extended::vibrato_shape: set_shape(channel.vibrato, digit); break;
    case Extended::loop: loop_pattern(channel, digit, transport); break;
    case Extended::tremolo_shape: set_shape(channel.tremolo, digit); break;
    case Extended::fine_louder: change_volume(channel, recall(memory.fine_louder, digit)); break;
    case Extended::fine_softer: change_volume(channel, -recall(memory.fine_softer, digit)); break;
    case Extended::cut:
        if (digit == 0) set_volume(channel, 0);
        break;
    case Extended::repeat_row: transport.repeats = digit; break;
    default: break;
    }
}

void continue_extended(Channel& channel, const Song& song, int tick) {
    const Extended kind = extended_of(channel.cell);
    const int digit = low(channel.cell.parameter);
    if (kind == Extended::cut && tick == digit) set_volume(channel, 0);
    if (kind == Extended::delay && tick == digit) begin_delayed_note(channel, song);
    if (kind == Extended::retrigger && digit != 0 && tick % digit == 0) {
        start_note(channel, song, 0);
        restart_instrument(channel);
    }
}

void begin_effect(Channel& channel, const Song& song, Transport& transport) {
    EffectMemory& memory = channel.memory;
    const Byte parameter = channel.cell.parameter;
    switch (effect_of(channel.cell)) {
    case Effect::set_pan: channel.pan = parameter; break;
    case Effect::set_volume: set_volume(channel, parameter); break;
    case Effect::extended: begin_extended(channel, transport); break;
    case Effect::set_speed:
        (parameter < Song::slowest_tempo ? transport.speed : transport.tempo) = parameter;
        break;
    case Effect::set_global_volume: transport.global_volume = std::min<int>(parameter, full_volume); break;
    case Effect::jump:
        transport.next_order = parameter;
        transport.next_row = 0;
        break;
    case Effect::break_pattern: {
        const int row = 10 * high(parameter) + low(parameter);
        transport.next_order = transport.next_order.value_or(transport.order + 1);
        transport.next_row = row < 64 ? row : 0;
        break;
    }
    case Effect::set_envelope:
        channel.volume_tick = parameter;
        // FastTracker looks at the wrong envelope's flags here.
        if (channel.instrument.volume.sustain < Envelope::most_points) channel.pan_tick = parameter;
        break;
    case Effect::retrigger:
        recall(memory.retrigger_volume, high(parameter));
        recall(memory.retrigger_interval, low(parameter));
        if (channel.cell.volume == 0 || channel.cell.volume == silent_column) retrigger(channel, song);
        break;
    case Effect::finest_slide:
        if (high(parameter) == 1) change_period(channel, -recall(memory.finest_up, low(parameter)));
        if (high(parameter) == 2) change_period(channel, recall(memory.finest_down, low(parameter)));
        break;
    default: break;
    }
}

}  // namespace

void begin_cell(Channel& channel, Cell cell, const Song& song, Transport& transport) {
    const bool had_arpeggio = effect_of(channel.cell) == Effect::arpeggio && channel.cell.parameter != 0;
    if (had_arpeggio || (has_vibrato(channel.cell) && !has_vibrato(cell)))
        channel.heard_period = channel.period;
    channel.cell = cell;
    if (cell.instrument != 0) channel.instrument_number = cell.instrument;
    if (extended_of(cell) == Extended::delay && low(cell.parameter) != 0) return;
    begin_note(channel, song);
    begin_column(channel);
    begin_effect(channel, song, transport);
}

void continue_cell(Channel& channel, const Song& song, Transport& transport) {
    continue_column(channel, song);
    EffectMemory& memory = channel.memory;
    const Byte parameter = channel.cell.parameter;
    switch (effect_of(channel.cell)) {
    case Effect::arpeggio: arpeggiate(channel, song, transport.speed - transport.tick); break;
    case Effect::slide_up: change_period(channel, -coarse * recall(memory.slide_up, parameter)); break;
    case Effect::slide_down: change_period(channel, coarse * recall(memory.slide_down, parameter)); break;
    case Effect::glide: glide(channel, song); break;
    case Effect::vibrato:
        set_swing(channel.vibrato, parameter);
        vibrate(channel);
        break;
    case Effect::glide_and_fade:
        glide(channel, song);
        change_volume(channel, slide_of(memory.volume_slide, parameter));
        break;
    case Effect::vibrato_and_fade: vibrate(channel); [[fallthrough]];
    case Effect::volume_slide: change_volume(channel, slide_of(memory.volume_slide, parameter)); break;
    case Effect::tremolo:
        set_swing(channel.tremolo, parameter);
        tremble(channel);
        break;
    case Effect::extended: continue_extended(channel, song, transport.tick); break;
    case Effect::global_slide:
        transport.global_volume =
            std::clamp(transport.global_volume + slide_of(memory.global_slide, parameter), 0, full_volume);
        break;
    case Effect::release:
        if (transport.tick == parameter % 32) release(channel);
        break;
    case Effect::pan_slide: change_pan(channel, slide_of(memory.pan_slide, parameter)); break;
    case Effect::retrigger: retrigger(channel, song); break;
    case Effect::tremor: stutter(channel); break;
    default: break;
    }
}

}  // namespace ws
