#pragma once
// The engine's own sounds. Each is one cycle of a wave, looped, whose pitch and volume follow a short list of
// strokes: a few dozen bytes, with nothing to compute at start-up.

#include "core/audio/voices.hpp"
#include "core/package/package.hpp"

namespace ws {

/// A package's entry or a built-in sound, in 16 bits. A value that is neither plays nothing.
enum class SoundId : std::uint16_t { coin = 0xff00, click, jump, hurt, win, none = 0xffff };

inline constexpr std::string_view built_in_prefix = "ws/";
inline constexpr std::string_view built_in_sound_names[] = {"ws/coin", "ws/click", "ws/jump", "ws/hurt",
                                                            "ws/win"};

constexpr SoundId sound_of(EntryId entry) {
    return static_cast<SoundId>(entry);
}

constexpr bool is_built_in(SoundId sound) {
    return sound >= SoundId::coin && sound <= SoundId::win;
}

/// `none` for any other name.
SoundId find_built_in_sound(std::string_view name);

Sample built_in_wave(SoundId sound);

/// How it sounds this long after its start; nothing once it is over.
std::optional<Tone> built_in_tone(SoundId sound, int milliseconds);

}  // namespace ws
