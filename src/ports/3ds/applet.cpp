#include "ports/3ds/applet.hpp"

#include "core/package/ctr_texture.hpp"
#include "ports/3ds/screens.hpp"

namespace ws::ctr {
namespace {

constexpr Word get_lock = header(0x01, 1);
constexpr Word initialize = header(0x02, 2);
constexpr Word enable = header(0x03, 1);
constexpr Word get_manager_info = header(0x05, 1);
constexpr Word is_registered = header(0x09, 1);
constexpr Word get_notice = header(0x0b, 1);
constexpr Word send_message = header(0x0c, 4, 4);
constexpr Word receive_message = header(0x0d, 2);
constexpr Word prepare_library_applet = header(0x18, 1);
constexpr Word start_library_applet = header(0x1e, 2, 4);
constexpr Word prepare_to_close = header(0x22, 1);
constexpr Word close_application = header(0x27, 1, 4);
constexpr Word prepare_to_go_home = header(0x2b);
constexpr Word go_home = header(0x2c, 1, 4);
constexpr Word answer_sleep_query = header(0x3e, 2);
constexpr Word ready_to_sleep = header(0x3f, 1);
constexpr Word describe_capture = header(0x40, 1, 2);
constexpr Word about_to_wait = header(0x43, 1);
constexpr Word utility = header(0x4b, 3, 2);

constexpr Word our_id = 0x300;

enum class Notice : Byte {
    home = 1,
    home_twice = 2,
    sleep_query = 3,
    sleep_cancelled = 4,
    sleep = 5,
    awake = 6,
    shutting_down = 7,
    power_button = 8,
    close = 11,
};

enum class Message : Byte {
    none = 0,
    wake = 1,
    capture_for_library_applet = 2,
    response = 3,
    wake_after_exit = 10,
    wake_after_pause = 11,
    wake_to_close = 12,
    wake_to_close_all = 13,
    wake_by_power_button = 14,
    wake_to_go_home = 15,
    capture_for_home = 16,
    wake_to_launch = 17,
};

enum class Utility : Word { sleep_if_shut = 4, lock = 5, unlock = 7 };
constexpr Word home_button_lock = 0x01;
constexpr Word waking_lock = 0x10;

/// Where our last frames lie in the block that another program shows them from. Rows are 256 pixels long.
struct Capture {
    static constexpr int row = 256;
    static constexpr Word upper_start = lower_size.x * row * sizeof(Pixel);

    Word bytes = upper_start + 512 * row * sizeof(Pixel);
    Word is_3d = 0;
    std::array<Word, 3> upper{upper_start, upper_start, pixel_format};  ///< For each eye, and the format.
    std::array<Word, 3> lower{0, 0, pixel_format};
};

Handle lock = 0;
std::array<Handle, 2> events{};  ///< For a notice, and for a message.
std::array<Byte, page_bytes> inbox{};

enum class Standing : Byte { in_front, leaving, behind };
Standing standing = Standing::behind;
bool wants_home = false;
bool wants_sleep = false;
bool must_close = false;

/// All programs share a few sessions, so each command takes one under the lock and gives it back.
template <typename... Values>
Reply command(Values... values) {
    const bool is_locked = lock != 0 && wait_for(lock);
    const Handle session = open_service("APT:U");
    const Reply reply = send(session, std::array{word_of(values)...}, inbox);
    close_handle(session);
    if (is_locked) release_mutex(lock);
    return reply;
}

template <typename Input>
void use_utility(Utility which, const Input& input) {
    command(utility, which, sizeof input, 1, copied(sizeof input, 1), &input);
}

void hear_notice() {
    const Reply reply = command(get_notice, our_id);
    if (!reply.is_good()) return;
    switch (static_cast<Notice>(reply.values[0])) {
    case Notice::home:
    case Notice::home_twice:
    case Notice::power_button: wants_home = wants_home || standing == Standing::in_front; break;
    case Notice::sleep_query:
        command(answer_sleep_query, our_id, !must_close && standing != Standing::leaving);
        break;
    case Notice::sleep:
        wants_sleep = standing == Standing::in_front;
        if (!wants_sleep) command(ready_to_sleep, our_id);
        break;
    case Notice::sleep_cancelled:
    case Notice::awake: wants_sleep = false; break;
    case Notice::shutting_down:
    case Notice::close: must_close = true; break;
    }
}

struct Received {
    Message message{};
    Handle handle = 0;
};

Received receive() {
    const Reply reply = command(receive_message, our_id, inbox.size());
    return reply.is_good() ? Received{static_cast<Message>(reply.values[1]), reply.values[4]} : Received{};
}

/// Notices are answered meanwhile.
Received await_message() {
    while (take_either_event(events) == 0) hear_notice();
    return receive();
}

bool wakes(Message message) {
    return message == Message::wake ||
           (message >= Message::wake_after_exit && message != Message::capture_for_home);
}

/// `answer` takes what comes with the call.
void await_waking(Block answer = {}) {
    command(about_to_wait, our_id);
    if (std::exchange(standing, Standing::behind) == Standing::leaving)
        use_utility(Utility::sleep_if_shut, Byte{});
    Received received;
    while (!wakes(received.message)) {
        received = await_message();
        close_handle(received.handle);
    }
    std::copy_n(inbox.begin(), answer.size(), answer.begin());
    standing = Standing::in_front;
    must_close = must_close || received.message == Message::wake_to_close ||
                 received.message == Message::wake_to_close_all;
    wants_home = received.message == Message::wake_to_go_home;
    if (wants_home) return use_utility(Utility::lock, std::array<Word, 2>{home_button_lock, 1});
    use_utility(Utility::unlock, waking_lock);
    use_utility(Utility::sleep_if_shut, Byte{});
}

void come_back(Block answer = {}) {
    await_waking(answer);
    if (must_close) return;
    take_back_screens();
    if (wants_home) return;
    use_utility(Utility::unlock, home_button_lock);
    use_utility(Utility::sleep_if_shut, Byte{});
}

void tile(std::span<const Pixel> frame, Byte* into) {
    for (int place = 0; place < std::ssize(frame); ++place)
        reinterpret_cast<Pixel*>(
            into)[tiled_place(place % upper_size.y, place / upper_size.y, Capture::row)] = frame[place];
}

/// The HOME Menu takes the frames by itself. For a library applet we copy them.
void pass_screens_to(Word id, Message request) {
    constexpr Capture capture;
    const bool was_asked =
        comes_true([id] { return (command(is_registered, id).values[0] & 1) != 0; }) && comes_true([&] {
            return command(send_message, our_id, id, request, sizeof capture, a_handle, 0,
                           copied(sizeof capture), &capture)
                .is_good();
        });
    if (!was_asked) crash({"The system's program ", id, " does not answer."});
    Received received;
    while (received.message != Message::response) received = await_message();
    if (request == Message::capture_for_library_applet) {
        Byte* block = map_block(received.handle, Window::capture, Access::read_write, Access::read_write);
        tile(lower_frame(), block);
        tile(upper_frame(), block + Capture::upper_start);
        unmap_block(received.handle, Window::capture);
    }
    close_handle(received.handle);
    command(describe_capture, sizeof capture, copied(sizeof capture), &capture);
}

void hand_console_to(Word id, Message request) {
    standing = Standing::leaving;
    save_screens();
    pass_screens_to(id, request);
    give_up_screens();
}

void visit_home_menu() {
    constexpr Word any_position = 0xff;
    command(answer_sleep_query, our_id, false);
    command(prepare_to_go_home);
    hand_console_to(command(get_manager_info, any_position).values[2], Message::capture_for_home);
    command(go_home, 0, a_handle, 0, copied(0), 0);
    come_back();
}

void sleep() {
    command(ready_to_sleep, our_id);
    while (wants_sleep && !must_close) {
        if (take_either_event(events) == 0) hear_notice();
    }
    light_screens();
}

}  // namespace

void start_applet() {
    lock = command(get_lock, 0).or_crash().values[3];
    const Reply reply = command(initialize, our_id, 0).or_crash();
    events = {reply.values[1], reply.values[2]};
    command(enable, 0).or_crash();
    await_waking();
}

bool is_called_away() {
    if (take_event(events[0], 0)) hear_notice();
    return !must_close && (wants_sleep || wants_home);
}

void go_where_called() {
    if (wants_sleep) sleep();
    while (wants_home && !must_close) visit_home_menu();
}

void run_library_applet(Word id, Block settings, Handle memory) {
    command(answer_sleep_query, our_id, false);
    if (!command(prepare_library_applet, id).is_good()) return;
    hand_console_to(id, Message::capture_for_library_applet);
    command(start_library_applet, id, settings.size(), a_handle, memory, copied(settings.size()),
            settings.data())
        .or_crash();
    come_back(settings);
}

bool is_told_to_close() {
    return must_close;
}

void close_applet() {
    command(prepare_to_close, true);
    command(close_application, 0, a_handle, 0, copied(0), 0);
    exit_process();
}

}  // namespace ws::ctr
