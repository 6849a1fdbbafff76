#include "ports/gx/controller.hpp"

#include "core/base/maths.hpp"
#include "ports/gx/hardware.hpp"

namespace ws::gx {
namespace {

constexpr std::uintptr_t question = 0x6400;
constexpr std::uint32_t ask_for_state = 0x40'03'00;  ///< With whole bytes for the sticks, and the motor off.
constexpr std::uintptr_t answer_high = 0x6404;
constexpr std::uint32_t no_answer = 1U << 31;
constexpr std::uintptr_t answer_low = 0x6408;
constexpr std::uintptr_t polling = 0x6430;
constexpr std::uint32_t first_socket_twice_a_field = 246 << 16 | 2 << 8 | 1 << 7;
constexpr std::uintptr_t transfer_control = 0x6434;
constexpr std::uintptr_t status = 0x6438;
constexpr std::uint32_t send_questions = 1U << 31;
constexpr std::uint32_t first_socket_errors = 0xf << 24;

constexpr int all_keys = 0x1f7f;
constexpr int centre = 128;
constexpr int farthest_rest = 24;
constexpr int fields_to_unplug = 8;

Pad latest;
int tapped = 0;
int silent_fields = fields_to_unplug;
std::array<int, 4> rest{};

/// A stick rests where it is when it is plugged in, unless it is plainly being pushed.
void calibrate(const std::array<int, 4>& axes) {
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        rest[axis] = magnitude(axes[axis] - centre) <= farthest_rest ? axes[axis] : centre;
}

}  // namespace

void start_controller() {
    socket_register(transfer_control).write(0);
    socket_register(question).write(ask_for_state);
    socket_register(status).write(send_questions);
    socket_register(polling).write(first_socket_twice_a_field);
}

void note_pad() {
    const std::uint32_t high = socket_register(answer_high).read();
    const std::uint32_t low = socket_register(answer_low).read();
    if ((high & no_answer) != 0 || (high | low) == 0) {
        socket_register(status).write(first_socket_errors);
        silent_fields = std::min(silent_fields + 1, fields_to_unplug);
        if (silent_fields == fields_to_unplug) latest = {};
        return;
    }
    const std::array<int, 4> axes{static_cast<Byte>(high >> 8), static_cast<Byte>(high),
                                  static_cast<Byte>(low >> 24), static_cast<Byte>(low >> 16)};
    if (std::exchange(silent_fields, 0) == fields_to_unplug) calibrate(axes);
    latest = {static_cast<int>(high >> 16) & all_keys,
              {axes[0] - rest[0], axes[1] - rest[1]},
              {axes[2] - rest[2], axes[3] - rest[3]}};
    tapped |= latest.keys;
}

Pad take_pad() {
    const Uninterrupted scope;
    return {latest.keys | std::exchange(tapped, 0), latest.stick, latest.c_stick};
}

}  // namespace ws::gx
