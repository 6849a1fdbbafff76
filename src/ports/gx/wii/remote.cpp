#include "ports/gx/wii/remote.hpp"

#include "core/base/fixed_vector.hpp"
#include "ports/bare/pad.hpp"

namespace ws::gx {
namespace {

enum Report : Byte {
    set_lights = 0x11,
    set_reporting = 0x12,
    clock_camera = 0x13,
    write_memory = 0x16,
    power_camera = 0x1a,
    status = 0x20,
    keys_and_dots = 0x33,
};

struct Order {
    std::array<Byte, 22> bytes{};
    std::size_t size = 0;
};

constexpr Order to_camera(Byte place, std::initializer_list<Byte> values) {
    Order order{{write_memory, 0x04, 0xb0, 0x00, place, static_cast<Byte>(values.size())}, 22};
    std::copy(values.begin(), values.end(), order.bytes.begin() + 6);
    return order;
}

constexpr std::array<Order, 9> orders{{
    {{set_lights, 0x10}, 2},
    {{clock_camera, 0x04}, 2},
    {{power_camera, 0x04}, 2},
    to_camera(0x30, {0x01}),                                                  // It is being set up,
    to_camera(0x00, {0x02, 0x00, 0x00, 0x71, 0x01, 0x00, 0xaa, 0x00, 0x64}),  // to the middle sensitivity,
    to_camera(0x1a, {0x63, 0x03}),
    to_camera(0x33, {0x03}),  // with three bytes to a dot,
    to_camera(0x30, {0x08}),  // and it has been.
    {{set_reporting, 0x00, keys_and_dots}, 3},
}};

constexpr int all_keys = 0x1f9f;
constexpr std::size_t first_dot = 6;
constexpr Vec2 camera_size{1024, 768};
constexpr Vec2 screen_in_camera{610, 465};  ///< How far the bar's image moves as the aim crosses the screen.
constexpr int bar_from_centre = 70;         ///< Of the screen, likewise.
constexpr int wobble = 24;                  ///< Of a hand that works the d-pad, in pixels.

constexpr std::array<KeyMeaning, 4> directions{{{Remote::up, Button::up},
                                                {Remote::down, Button::down},
                                                {Remote::left, Button::left},
                                                {Remote::right, Button::right}}};

constexpr std::array<KeyMeaning, 6> meanings{{
    {Remote::a, Button::a},
    {Remote::one, Button::b},
    {Remote::two, Button::d},
    {Remote::minus, Button::l},
    {Remote::plus, Button::r},
    {Remote::home, Button::menu},
}};

}  // namespace

bool Remote::is_set_up() const {
    return orders_given_ == orders.size();
}

Bytes Remote::take_order() {
    const Order& order = orders[orders_given_++];
    return Bytes(order.bytes).first(order.size);
}

void Remote::hear(Bytes report) {
    if (report.size() < 3) return;
    keys_ = (report[1] << 8 | report[2]) & all_keys;
    tapped_ |= keys_;
    // It says this when something is plugged into it, and then stops reporting.
    if (report[0] == status) orders_given_ = std::min(orders_given_, orders.size() - 1);
    if (report[0] == keys_and_dots && report.size() >= first_dot + 12) see(report.subspan(first_dot, 12));
}

/// The camera sees the two ends of the sensor bar. The line between them tells how the remote is rolled.
void Remote::see(Bytes dots) {
    FixedVector<Vec2, 4> seen;
    for (; !dots.empty(); dots = dots.subspan(3)) {
        const Vec2 dot{dots[0] | (dots[2] >> 4 & 3) << 8, dots[1] | dots[2] >> 6 << 8};
        if (dot.y < camera_size.y) seen.push_back(dot);
    }
    aim_.reset();
    if (seen.size() < 2 || seen[0] == seen[1]) return;
    if (seen[0].x > seen[1].x) std::swap(seen[0], seen[1]);
    const Vec2 bar{seen[1].x - seen[0].x, seen[1].y - seen[0].y};
    const int span = square_root(bar.x * bar.x + bar.y * bar.y);
    const Vec2 middle{(seen[0].x + seen[1].x - camera_size.x) / 2,
                      (seen[0].y + seen[1].y - camera_size.y) / 2};
    const int across = -(middle.x * bar.x + middle.y * bar.y) / span;
    const int below =
        (middle.y * bar.x - middle.x * bar.y) / span + (bar_is_above_ ? -bar_from_centre : bar_from_centre);
    aim_ = {screen_.width / 2 + across * screen_.width / screen_in_camera.x,
            screen_.height / 2 + below * screen_.height / screen_in_camera.y};
}

/// The d-pad puts the pointer away until it is moved, or no hand could keep it off the focus. A press of A
/// stays what it began as: a click, or the button.
void Remote::add_pointer(Controls& controls, int keys, bool is_in_menu) {
    if (pressed(keys, directions) != 0 && aim_) put_down_ = aim_;
    if (put_down_ && aim_ && magnitude(aim_->x - put_down_->x) + magnitude(aim_->y - put_down_->y) > wobble)
        put_down_.reset();
    const bool is_present =
        is_in_menu && aim_ && !put_down_ && contains({0, 0, screen_.width, screen_.height}, *aim_);
    if (!held_a_) is_clicking_ = is_present;
    if (is_clicking_) controls.buttons &= static_cast<Buttons>(~bit(Button::a));
    if (is_present) {
        controls.pointer = {true, is_clicking_ && (keys & a) != 0, static_cast<std::int16_t>(aim_->x),
                            static_cast<std::int16_t>(aim_->y)};
    }
}

Controls Remote::take_controls(InputMode mode, bool may_look) {
    const int keys = keys_ | std::exchange(tapped_, 0);
    Controls controls{.buttons = pressed(keys, meanings), .screen = screen_};
    const bool is_in_game = mode == InputMode::game;
    if ((keys & b) != 0) controls.buttons |= bit(is_in_game ? Button::c : Button::b);
    if ((keys & plus) != 0 && mode == InputMode::typing) controls.buttons = bit(Button::menu);
    add_d_pad(controls, pressed(keys, directions), (keys & b) != 0 && may_look ? mode : InputMode::menu);
    add_pointer(controls, keys, !is_in_game);
    held_a_ = (keys & a) != 0;
    return normalised(controls);
}

}  // namespace ws::gx
