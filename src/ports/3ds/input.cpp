#include "ports/3ds/input.hpp"

#include "ports/3ds/kernel.hpp"
#include "ports/bare/pad.hpp"

namespace ws::ctr {
namespace {

constexpr KeyMeaning buttons[] = {{1 << 0, Button::a}, {1 << 1, Button::b}, {1 << 3, Button::menu},
                                  {1 << 8, Button::r}, {1 << 9, Button::l}, {1 << 10, Button::d},
                                  {1 << 11, Button::c}};
constexpr KeyMeaning d_pad[] = {
    {1 << 4, Button::right}, {1 << 5, Button::left}, {1 << 6, Button::up}, {1 << 7, Button::down}};

/// The circle pad reaches about 156, and does not come back quite to the middle.
constexpr StickRange circle_pad{.slack = 20, .reach = 140};

struct PadSample {
    Word held;
    std::array<Word, 2> changes;
    std::int16_t x;
    std::int16_t y;
};

struct PenSample {
    std::uint16_t x;
    std::uint16_t y;
    Word is_down;
};

template <typename Sample, std::size_t RawWords>
struct History {
    std::array<Word, 4> times;
    volatile Word newest;
    std::array<Word, RawWords> raw;
    std::array<Sample, 8> samples;

    Sample read() const {
        const Word place = newest % samples.size();
        memory_barrier();
        return samples[place];
    }
};

struct SharedPage {
    History<PadSample, 5> pad;
    History<PenSample, 3> pen;
};
static_assert(offsetof(SharedPage, pen) == 0xa8);

const SharedPage* shared = nullptr;
Word keys_seen = 0;
std::optional<Vec2> pen_seen;

}  // namespace

void start_input() {
    constexpr Word get_handles = header(0x0a);
    const Handle page = ask(open_service("hid:USER"), get_handles).or_crash().values[1];
    shared = reinterpret_cast<const SharedPage*>(map_block(page, Window::input, Access::read));
}

void sample_input() {
    keys_seen |= shared->pad.read().held;
    if (const PenSample pen = shared->pen.read(); (pen.is_down & 1) != 0) pen_seen = {pen.x, pen.y};
}

Input take_input(InputMode mode) {
    sample_input();
    const PadSample pad = shared->pad.read();
    const auto keys = static_cast<int>(std::exchange(keys_seen, 0));
    Controls controls{.buttons = pressed(keys, buttons), .move = stick_of(pad.x, pad.y, circle_pad)};
    add_d_pad(controls, pressed(keys, d_pad), mode);
    return {normalised(controls), std::exchange(pen_seen, {})};
}

}  // namespace ws::ctr
