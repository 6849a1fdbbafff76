#include "ports/gx/wii/front_buttons.hpp"

namespace ws::gx {
namespace {

enum Code : std::uint32_t { await_button = 0x1000, switch_off = 0x2003, stop_waiting = 0x3002 };
constexpr std::uint32_t power_button = 0x800;

}  // namespace

FrontButtons::FrontButtons() {
    news_request_.control(ios::open("/dev/stm/eventhook"), await_button, question_, news_);
}

void FrontButtons::obey() {
    const bool is_power = is_either_pressed() && news_[0] == power_button;
    if (!is_power && news_request_.result()) return;
    // Only one program can wait, so a loader could not if this one still did.
    const ios::Words<8> in{};
    const ios::Words<8> out{};
    ios::control(ios::open("/dev/stm/immediate"), is_power ? switch_off : stop_waiting, in, out);
}

}  // namespace ws::gx
