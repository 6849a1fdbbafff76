#include "ports/3ds/speaker.hpp"

#include <bit>

#include "ports/3ds/kernel.hpp"

namespace ws::ctr {
namespace {

constexpr Word receive_word = header(0x01, 1);
constexpr Word has_word = header(0x02, 1);
constexpr Word set_semaphore = header(0x07, 1);
constexpr Word map_address = header(0x0c, 1);
constexpr Word write_pipe = header(0x0d, 2, 2);
constexpr Word read_pipe = header(0x10, 3);
constexpr Word load_program = header(0x11, 3, 2);
constexpr Word unload_program = header(0x12);
constexpr Word flush_cache = header(0x13, 2, 2);
constexpr Word relay_interrupts = header(0x15, 2, 2);
constexpr Word get_semaphore = header(0x16);
constexpr Word set_semaphore_mask = header(0x17, 1);

constexpr Word audio_pipe = 2;
constexpr Word pipe_interrupt = 2;
constexpr Word pipe_semaphore = 0x4000;
constexpr Word frame_semaphore = 0x2000;
enum class Order : Word { start, stop };

constexpr float dsp_rate = 268'111'856.F / 8192;

// In stereo frames. The ring's length divides 2^32, so counts may wrap.
constexpr Word ring_frames = 16384;
constexpr Word wiped_at_once = 1024;
constexpr int least_lead = 480;  ///< The DSP reads ahead of where it last said that it was.
constexpr int usual_lead = least_lead + frames_per_tick;
constexpr int most_lead = usual_lead + 2 * frames_per_tick;

// The DSP's memory has two banks of these, which take turns. Its 32-bit integers have their halves swapped.

struct Channel {
    Word changes = 0;
    std::array<float, 12> gains{};
    float rate = 0;
    std::array<Byte, 2> interpolation{};
    std::array<Byte, 102> filters_and_queue{};
    std::uint16_t is_on = 0;
    std::uint16_t serial = 0;
    std::array<Word, 2> start{};
    Word address = 0;
    Word frames = 0;
    std::uint16_t format = 0;
    std::array<std::uint16_t, 3> adpcm{};
    std::uint16_t flags = 0;
    std::uint16_t buffer_id = 0;
};
static_assert(sizeof(Channel) == 192);

struct ChannelStatus {
    std::uint16_t is_on;
    std::uint16_t serial;
    Word position;
};

struct Master {
    Word changes = 0;
    float volume = 0;
    std::array<float, 2> effect_volumes{};
    std::uint16_t output_buffers = 0;
    std::array<std::uint16_t, 2> unused{};
    std::uint16_t output_mode = 0;
};

struct Bank {
    volatile std::uint16_t* turn = nullptr;
    Channel* channel = nullptr;
    const volatile ChannelStatus* status = nullptr;
    Master* master = nullptr;
};

Handle service = 0;
Handle frame_event = 0;
Handle semaphore = 0;
Handle thread = 0;
std::array<Bank, 2> banks;
alignas(8) std::array<Byte, 2048> thread_stack;
std::span<std::int16_t> ring;

// The thread runs on the same core as the mixer, and only interrupts it.
volatile bool is_wanted = false;
volatile Word played = 0;
Word mixed = 0;

void hand_to_dsp(std::span<const std::int16_t> levels) {
    ask(service, flush_cache, levels.data(), levels.size_bytes(), a_handle, this_process);
}

/// As much as lies before the ring's end.
std::span<std::int16_t> stretch_of_ring(Word first, Word frames) {
    return ring.subspan(first % ring_frames * 2, std::min(frames, ring_frames - first % ring_frames) * 2);
}

void wipe(std::span<std::int16_t> levels) {
    std::fill(levels.begin(), levels.end(), 0);
    hand_to_dsp(levels);
}

void send_order(Order order) {
    ask(service, write_pipe, audio_pipe, sizeof order, copied(sizeof order, 1), &order);
}

bool read_from_pipe(std::span<std::uint16_t> words) {
    const Block into(reinterpret_cast<Byte*>(words.data()), words.size_bytes());
    return send(service, std::array<Word, 4>{read_pipe, audio_pipe, 0, word_of(into.size())}, into).is_good();
}

/// The DSP's program answers its start with the addresses of its tables.
bool find_banks() {
    std::uint16_t count = 0;
    std::array<std::uint16_t, 16> tables{};
    if (!take_event(frame_event) || !read_from_pipe({&count, 1}) || count < 5 || count > tables.size() ||
        !read_from_pipe(std::span(tables).first(count)))
        return false;
    for (Word bank = 0; bank < banks.size(); ++bank) {
        const auto table = [&](int which) {
            return ask(service, map_address, bank << 16 | tables[which]).values[0];
        };
        banks[bank] = {at_address<std::uint16_t>(table(0)), at_address<Channel>(table(1)),
                       at_address<ChannelStatus>(table(2)), at_address<Master>(table(4))};
    }
    return true;
}

void start_channel(const Bank& bank) {
    constexpr Word all_but_filters_and_queue = 0x7e270010;
    constexpr Word volume_buffers_and_mode = 0x04018000;
    constexpr std::uint16_t stereo_16_bit = 2 | 1 << 2;
    constexpr std::uint16_t loops = 2;
    constexpr Byte linear = 1;
    constexpr std::uint16_t stereo = 1;
    *bank.master = {
        .changes = volume_buffers_and_mode, .volume = 1, .output_buffers = 2, .output_mode = stereo};
    *bank.channel = {.changes = all_but_filters_and_queue,
                     .gains = {1, 1},
                     .rate = mix_rate / dsp_rate,
                     .interpolation = {linear, linear},
                     .is_on = 1,
                     .serial = 1,
                     .address = std::rotl(physical_address(ring.data()), 16),
                     .frames = std::rotl(ring_frames, 16),
                     .format = stereo_16_bit,
                     .flags = loops,
                     .buffer_id = 1};
}

void pass_turn(std::uint16_t turn) {
    memory_barrier();
    *banks[turn & 1].turn = turn;
    memory_barrier();
    signal_event(semaphore);
}

/// What has been played is wiped, so that a stall is silent and does not repeat.
void follow(const volatile ChannelStatus& status) {
    if (status.serial != 1) return;
    const Word before = played;
    const Word now = before + (std::rotl(Word{status.position}, 16) - before) % ring_frames;
    played = now;
    for (Word block = before - before % wiped_at_once; now - block >= wiped_at_once; block += wiped_at_once)
        wipe(stretch_of_ring(block, wiped_at_once));
}

/// The DSP wants an answer to each of its frames, which come every 5 ms.
[[noreturn]] void attend_dsp() {
    std::uint16_t turn = 4;
    pass_turn(turn);
    for (bool has_started = false; is_wanted;) {
        if (!take_event(frame_event, patience / 40)) continue;
        if (const std::uint16_t its_turn = *banks[turn & 1].turn; its_turn != 0) turn = its_turn;
        turn = turn == 0xffff ? 2 : static_cast<std::uint16_t>(turn + 1);
        const Bank& bank = banks[turn & 1];
        std::exchange(has_started, true) ? follow(*bank.status) : start_channel(bank);
        pass_turn(turn);
    }
    exit_thread();
}

void unload() {
    ask(service, relay_interrupts, pipe_interrupt, audio_pipe, a_handle, 0);
    close_handle(frame_event);
    close_handle(semaphore);
    ask(service, unload_program);
}

}  // namespace

bool start_speaker(Bytes program) {
    constexpr Word all_memory = 0xff;
    if (program.empty()) return false;
    if (ring.empty()) {
        service = open_service("dsp::DSP");
        ring = take_linear_array<std::int16_t>(2 * ring_frames);
    }
    const Reply loaded = ask(service, load_program, program.size(), all_memory, all_memory,
                             lent_to_read(program.size()), program.data());
    if (!loaded.is_good() || (loaded.values[0] & 1) == 0) return false;
    frame_event = create_event();
    ask(service, relay_interrupts, pipe_interrupt, audio_pipe, a_handle, frame_event);
    semaphore = ask(service, get_semaphore).values[1];
    ask(service, set_semaphore_mask, frame_semaphore);
    send_order(Order::start);
    ask(service, set_semaphore, pipe_semaphore);
    if (!find_banks()) {
        unload();
        return false;
    }
    ask(service, set_semaphore, pipe_semaphore);
    wipe(ring);
    played = mixed = 0;
    is_wanted = true;
    thread = start_thread(attend_dsp, thread_stack);
    return true;
}

void stop_speaker() {
    if (thread == 0) return;
    is_wanted = false;
    static_cast<void>(wait_for(thread));
    close_handle(std::exchange(thread, 0));
    send_order(Order::stop);
    static_cast<void>(comes_true([] {
        return (ask(service, has_word, 0).values[0] & 1) != 0 &&
               (ask(service, receive_word, 0).values[0] & 0xffff) == 1;
    }));
    unload();
}

void play(Audio* audio) {
    if (audio == nullptr || thread == 0) return;
    const int lead = static_cast<std::int32_t>(mixed - played);
    if (lead > most_lead) return;
    if (lead < least_lead) mixed = played + usual_lead;
    for (const Word end = mixed + frames_per_tick; mixed != end;) {
        const std::span<std::int16_t> levels = stretch_of_ring(mixed, end - mixed);
        audio->mix(levels);
        hand_to_dsp(levels);
        mixed += word_of(levels.size() / 2);
    }
}

}  // namespace ws::ctr
