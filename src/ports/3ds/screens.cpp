#include "ports/3ds/screens.hpp"

#include "core/ui/font.hpp"

namespace ws::ctr {
namespace {

constexpr Word flush_cache = header(0x08, 2, 2);
constexpr Word force_black = header(0x0b, 1);
constexpr Word run_queue = header(0x0c);
constexpr Word relay_interrupts = header(0x13, 1, 2);
constexpr Word stop_relaying = header(0x14);
constexpr Word acquire_right = header(0x16, 1, 2);
constexpr Word release_right = header(0x17);
constexpr Word save_system_video_memory = header(0x19);
constexpr Word restore_system_video_memory = header(0x1a);

constexpr Word video_memory = 0x1f000000;

enum class Interrupt : Byte { upper_blank = 2, transfer = 4, commands = 5 };

// The header of each ring has the place of its oldest entry in the low byte, and then their count.

struct InterruptRing {
    volatile Word header;
    std::array<Word, 2> missed;
    volatile Byte entries[52];
};

using Job = std::array<Word, 8>;
struct JobRing {
    volatile Word header;
    std::array<Word, 7> unused;
    std::array<Job, 15> entries;
};

struct FrameChoice {
    volatile Word header;  ///< Which entry, and then whether it is new.
    std::array<std::array<Word, 7>, 2> entries;
    Word unused;
};

/// Each of the service's clients has a place in each table.
struct SharedPage {
    std::array<InterruptRing, 8> interrupts;
    std::array<std::array<FrameChoice, 2>, 12> frames;
    std::array<JobRing, 4> jobs;
};
static_assert(sizeof(SharedPage) == page_bytes);

Handle service = 0;
Handle interrupt_event = 0;
SharedPage* shared = nullptr;
Word client = 0;
bool has_right = false;
Word interrupts_seen = 0;

std::array<std::span<Pixel>, 2> upper;
std::span<Pixel> lower;
Word shown = 0;
bool is_drawing = false;

constexpr Word bit_of(Interrupt interrupt) {
    return Word{1} << static_cast<int>(interrupt);
}

void collect_interrupts() {
    InterruptRing& ring = shared->interrupts[client];
    for (Word before = ring.header; (before & 0xff00) != 0; before = ring.header) {
        memory_barrier();
        const Word oldest = before & 0xff;
        const auto kind = static_cast<Interrupt>(ring.entries[oldest]);
        const Word after = ((before & 0xff00ff00) - 0x100) | word_of((oldest + 1) % std::size(ring.entries));
        if (replace_word(&ring.header, before, after)) interrupts_seen |= bit_of(kind);
    }
}

void await(Interrupt interrupt) {
    // The blanks go on when the GPU hangs, and the clock while Luma3DS's menu holds the program still. So it
    // is waits that are counted.
    constexpr Microseconds one_wait = patience / 1000;
    Microseconds waited = 0;
    for (collect_interrupts(); (interrupts_seen & bit_of(interrupt)) == 0; collect_interrupts()) {
        waited += one_wait;
        if (waited > patience) crash({"The GPU did not answer with interrupt ", word_of(interrupt), "."});
        static_cast<void>(take_event(interrupt_event, one_wait));
    }
}

void expect(Interrupt interrupt) {
    collect_interrupts();
    interrupts_seen &= ~bit_of(interrupt);
}

void start_job(const Job& job, Interrupt done) {
    expect(done);
    JobRing& ring = shared->jobs[client];
    Word before = ring.header;
    ring.entries[((before & 0xff) + (before >> 8 & 0xff)) % ring.entries.size()] = job;
    while (!replace_word(&ring.header, before, before + 0x100)) before = ring.header;
    ask(service, run_queue).or_crash();
}

void present(int screen, Word side, std::span<const Pixel> frame) {
    constexpr Word flat_upper_screen = 1 << 6;
    constexpr Word bursts_of_64_bytes = 1 << 8;
    constexpr Word is_new = 1 << 8;
    const Word format = pixel_format | bursts_of_64_bytes | (screen == 0 ? flat_upper_screen : 0);
    const Word pixels = word_of(frame.data());
    FrameChoice& choice = shared->frames[client][screen];
    const Word spare = ~choice.header & 1;
    choice.entries[spare] = {side, pixels, pixels, upper_size.y * sizeof(Pixel), format, side, 0};
    while (!replace_word(&choice.header, choice.header, spare | is_new)) continue;
}

void fill(const Rectangle& area, Color color) {
    const int top = std::max(area.y, 0);
    const int bottom = std::min(area.y + area.height, lower_size.y);
    for (int x = std::max(area.x, 0); x < std::min(area.x + area.width, lower_size.x) && top < bottom; ++x)
        std::fill_n(&lower[(x + 1) * lower_size.y - bottom], bottom - top, Pixel{color.b, color.g, color.r});
}

void stamp(const UiCommand& command) {
    for (int row = 0; row < glyph_height; ++row) {
        for (int x = 0; x < command.width; ++x) {
            if ((glyph_of(command.glyph).rows[row] >> x & 1) != 0)
                fill({command.x + x, command.y + row, 1, 1}, command.color);
        }
    }
}

}  // namespace

void start_screens() {
    service = open_service("gsp::Gpu");
    interrupt_event = create_event();
    ask(service, acquire_right, 0, a_handle, this_process).or_crash();
    const Reply reply = ask(service, relay_interrupts, 1, a_handle, interrupt_event).or_crash();
    client = reply.values[0] & 0xff;
    shared = reinterpret_cast<SharedPage*>(map_block(reply.values[2], Window::screens, Access::read_write));
    shared->jobs[client].header = 0;  // An earlier program may have had this place.
    for (std::span<Pixel>& frame : upper) frame = take_linear_array<Pixel>(upper_size.x * upper_size.y);
    lower = take_linear_array<Pixel>(lower_size.x * lower_size.y);
    for (const std::span<Pixel> frame : {upper[0], upper[1], lower}) {
        std::fill(frame.begin(), frame.end(), Pixel{});
        hand_over(std::as_bytes(frame));
    }
    has_right = true;
    await_blank();
    light_screens();
}

void stop_screens() {
    ask(service, stop_relaying);
    if (std::exchange(has_right, false)) ask(service, release_right);
}

bool has_screens() {
    return has_right;
}

void save_screens() {
    ask(service, save_system_video_memory);
}

void give_up_screens() {
    ask(service, release_right);
    has_right = false;
}

void take_back_screens() {
    ask(service, acquire_right, 0, a_handle, this_process).or_crash();
    ask(service, restore_system_video_memory);
    has_right = true;
}

void light_screens() {
    ask(service, force_black, false);
}

void hand_over(std::span<const std::byte> linear) {
    if (!linear.empty()) ask(service, flush_cache, linear.data(), linear.size(), a_handle, this_process);
}

void start_picture(std::span<const Word> commands) {
    constexpr Word run_commands = 1;
    hand_over(std::as_bytes(commands));
    start_job({run_commands, word_of(commands.data()), word_of(commands.size_bytes())}, Interrupt::commands);
    is_drawing = true;
}

void show_picture() {
    constexpr Word untile = 3;
    constexpr Word size = upper_size.x << 16 | upper_size.y;
    if (!std::exchange(is_drawing, false)) return;
    await(Interrupt::commands);
    shown ^= 1;
    start_job(
        {untile, video_memory + color_buffer, word_of(upper[shown].data()), size, size, pixel_format << 12},
        Interrupt::transfer);
    await(Interrupt::transfer);
}

/// Both frames are named every time, since another program may have shown its own.
void await_blank() {
    present(0, shown, upper[shown]);
    present(1, 0, lower);
    expect(Interrupt::upper_blank);
    await(Interrupt::upper_blank);
}

void paint_below(const UiList& list) {
    for (const UiCommand& command : list) {
        command.kind == UiCommand::Kind::glyph
            ? stamp(command)
            : fill({command.x, command.y, command.width, command.height}, command.color);
    }
    hand_over(std::as_bytes(lower));
}

std::span<const Pixel> upper_frame() {
    hand_over(std::as_bytes(upper[shown]));
    return upper[shown];
}

std::span<const Pixel> lower_frame() {
    return lower;
}

}  // namespace ws::ctr
