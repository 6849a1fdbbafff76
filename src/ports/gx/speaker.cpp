// A ring of short chunks. The hardware holds two of them, the one that it plays and the next, and raises its
// interrupt as it moves on. Left alone it would repeat a chunk, so when none is ready it is given silence.

#include "ports/gx/speaker.hpp"

#include "ports/gx/hardware.hpp"

namespace ws::gx {
namespace {

constexpr std::uintptr_t audio_control = 0x6c00;  ///< 0 is 48 kHz, with no sound from the disc.
constexpr Register16 status{0x0c00'500a};
constexpr std::uint32_t chunk_taken = 1 << 3;
constexpr std::uint32_t chunk_taken_wanted = 1 << 4;
constexpr std::uint32_t dsp_settings = 1 << 2 | 1 << 11;  ///< Whether it is halted, and where it would start.
constexpr Register16 chunk_address_high{0x0c00'5030};
constexpr Register16 chunk_address_low{0x0c00'5032};
constexpr Register16 chunk_length{0x0c00'5036};
constexpr std::uint32_t playing = 1 << 15;

constexpr int chunks_per_tick = 4;
using Chunk = std::array<std::int16_t, 2 * frames_per_tick / chunks_per_tick>;
static_assert(sizeof(Chunk) % cache_line_bytes == 0);

/// On PAL ticks are up to 40 ms apart, and a slow one takes as long again.
constexpr unsigned most_ready = 10;

alignas(cache_line_bytes) std::array<Chunk, 16> ring;
alignas(cache_line_bytes) Chunk silence;
volatile unsigned mixed = 0;
volatile unsigned queued = 0;

void queue(const Chunk& chunk) {
    chunk_address_high.write(physical(&chunk) >> 16);
    chunk_address_low.write(physical(&chunk));
    chunk_length.write(playing | sizeof chunk / cache_line_bytes);
}

void acknowledge() {
    status.write((status.read() & dsp_settings) | chunk_taken | chunk_taken_wanted);
}

}  // namespace

void start_speaker() {
    stop_speaker();
    socket_register(audio_control).write(0);
    hand_over(silence);
    acknowledge();
    queue(silence);
}

void stop_speaker() {
    chunk_length.write(0);
}

void play(Audio* audio) {
    while (audio != nullptr && mixed - queued < most_ready) {
        Chunk& chunk = ring[mixed % ring.size()];
        audio->mix(chunk);
        for (std::size_t left = 0; left < chunk.size(); left += 2) std::swap(chunk[left], chunk[left + 1]);
        hand_over(chunk);
        mixed = mixed + 1;
    }
}

void on_audio_interrupt() {
    acknowledge();
    if (queued == mixed) return queue(silence);
    queue(ring[queued % ring.size()]);
    queued = queued + 1;
}

}  // namespace ws::gx
