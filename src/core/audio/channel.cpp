#include "core/audio/channel.hpp"

#include "core/audio/period.hpp"
#include "core/base/maths.hpp"

namespace ws {
namespace {

constexpr int highest_note = 118;  ///< Once transposed.
constexpr int envelope_bits = 8;

bool is_at(const Envelope& envelope, int point, int tick) {
    return point < envelope.count && envelope.points[point].tick == tick;
}

/// With `envelope_bits` of fraction.
int value_at(const Envelope& envelope, int tick) {
    int next = 0;
    while (next < envelope.count && envelope.points[next].tick <= tick) ++next;
    const Envelope::Point from = envelope.points[std::max(next - 1, 0)];
    if (next == 0 || next == envelope.count) return from.value << envelope_bits;
    const Envelope::Point to = envelope.points[next];
    return (from.value << envelope_bits) +
           (to.value - from.value) * (1 << envelope_bits) * (tick - from.tick) / (to.tick - from.tick);
}

/// Gives the value at `tick` and moves it on. A release escapes a loop that ends on the sustain point.
int follow(const Envelope& envelope, int& tick, bool released) {
    const bool escapes = released && envelope.sustain == envelope.loop_end;
    if (is_at(envelope, envelope.loop_end, tick) && envelope.loop_start < envelope.count && !escapes) {
        tick = envelope.points[envelope.loop_start].tick;
    }
    const int value = value_at(envelope, tick);
    if (released || !is_at(envelope, envelope.sustain, tick)) tick = std::min(tick + 1, 0x10000);
    return value;
}

/// The instrument's own vibrato, as a change of period.
int sway(Channel& channel) {
    const Instrument::Vibrato& vibrato = channel.instrument.vibrato;
    if (vibrato.depth == 0) return 0;
    const int phase = channel.sway_phase += vibrato.rate;
    int level = 0;
    switch (vibrato.shape) {
    case 1: level = phase < 128 ? -64 : 64; break;
    case 2: level = (64 + phase / 2) % 128 - 64; break;
    case 3: level = (192 - phase / 2) % 128 - 64; break;
    default: level = -shift_rounded(sine(phase * full_turn / 256), sine_bits - 6); break;
    }
    if (channel.sway_ticks >= vibrato.sweep) return level * vibrato.depth >> 6;
    // A release during the sweep drops the depth back to the sweep's first step.
    const int swept = channel.released ? 1 : ++channel.sway_ticks;
    return level * vibrato.depth * swept / vibrato.sweep >> 6;
}

Fraction next_volume(Channel& channel, int global_volume) {
    const Instrument& instrument = channel.instrument;
    if (channel.released) channel.fade = std::max(0, channel.fade - instrument.fadeout);
    const int shape = instrument.volume.count == 0
                          ? full_volume << envelope_bits
                          : follow(instrument.volume, channel.volume_tick, channel.released);
    return static_cast<Fraction>(Wide{channel.heard_volume} * global_volume * shape * channel.fade >> 25);
}

int next_pan(Channel& channel) {
    const Envelope& envelope = channel.instrument.pan;
    if (envelope.count == 0) return channel.pan;
    // Once it has reached its sustain point, FastTracker never lets a pan envelope go.
    if (!channel.released && is_at(envelope, envelope.sustain, channel.pan_tick)) channel.pan_is_held = true;
    const int swing = follow(envelope, channel.pan_tick, channel.released && !channel.pan_is_held) -
                      (full_volume / 2 << envelope_bits);
    const int room = Tone::centre - magnitude(channel.pan - Tone::centre);
    return channel.pan + swing * room / (full_volume / 2 << envelope_bits);
}

}  // namespace

void set_volume(Channel& channel, int volume) {
    channel.heard_volume = channel.volume = std::clamp(volume, 0, full_volume);
}

void set_period(Channel& channel, int period) {
    channel.heard_period = channel.period = std::clamp(period, 1, longest_period);
}

void start_note(Channel& channel, const Song& song, int note, int offset, std::optional<int> finetune) {
    if (note == Cell::key_off) return release(channel);
    if (note != 0) channel.note = std::min(note, note_count);
    if (channel.note == 0) return;
    channel.instrument = read_instrument(song, channel.instrument_number);
    Patch& patch = channel.patch = read_patch(song, channel.instrument_number, channel.note);
    const int pitch = channel.note - 1 + patch.transpose;
    if (pitch < 0 || pitch > highest_note) return;
    patch.finetune = finetune.value_or(patch.finetune);
    set_period(channel, period_of(song.linear, pitch, patch.finetune));
    channel.command = {offset < patch.offset_limit ? VoiceCommand::Kind::start : VoiceCommand::Kind::stop,
                       patch.index, offset};
}

void restart_instrument(Channel& channel) {
    for (Oscillator* oscillator : {&channel.vibrato, &channel.tremolo}) {
        if (!oscillator->runs_on) oscillator->phase = 0;
    }
    channel.tremor_is_on = channel.released = channel.pan_is_held = false;
    channel.tremor_ticks = channel.retrigger_ticks = 0;
    channel.volume_tick = channel.pan_tick = channel.sway_ticks = 0;
    channel.sway_phase = 0;
    channel.fade = Channel::unfaded;
}

void release(Channel& channel) {
    channel.released = true;
    if (channel.instrument.volume.count == 0) set_volume(channel, 0);
}

Tone next_tone(Channel& channel, const Song& song, int global_volume) {
    return {rate_of(song.linear, channel.heard_period + sway(channel)), next_volume(channel, global_volume),
            next_pan(channel)};
}

}  // namespace ws
