#include "ports/3ds/kernel.hpp"

namespace ws::ctr {

/// It takes r0 to r4, and gives r0 and, in the high half, r1.
using KernelCall = std::uint64_t(Word, Word, Word, Word, Word);

extern "C" {
KernelCall kernel_control_memory, kernel_exit_process, kernel_create_thread, kernel_exit_thread,
    kernel_sleep_thread, kernel_release_mutex, kernel_create_event, kernel_signal_event, kernel_clear_event,
    kernel_create_memory_block, kernel_map_memory_block, kernel_unmap_memory_block, kernel_close_handle,
    kernel_wait_for_one, kernel_wait_for_any, kernel_system_tick, kernel_connect_to_port, kernel_send_request,
    kernel_debug_string;
Word* thread_storage();
}

namespace {

constexpr Word linear_bytes = 6 << 20;

Block linear_left;
Handle service_manager = 0;

template <typename... Values>
std::uint64_t call(KernelCall* function, Values... values) {
    const std::array<Word, 5> registers{word_of(values)...};
    return function(registers[0], registers[1], registers[2], registers[3], registers[4]);
}

Word value_of(std::uint64_t registers, std::string_view attempt) {
    if (static_cast<std::int32_t>(registers) < 0)
        crash({"The system would not ", attempt, ": error ", static_cast<Word>(registers), "."});
    return static_cast<Word>(registers >> 32);
}

}  // namespace

Microseconds time_now() {
    constexpr Wide ticks_in_a_second = 268'111'856;
    const auto ticks = static_cast<Wide>(call(kernel_system_tick));
    return ticks / ticks_in_a_second * 1'000'000 + ticks % ticks_in_a_second * 1'000'000 / ticks_in_a_second;
}

void sleep_for(Microseconds time) {
    call(kernel_sleep_thread, time * 1000, time * 1000 >> 32);
}

void print_debug_line(std::string_view line) {
    const Text<608> ended{line};
    call(kernel_debug_string, ended.c_str(), ended.size());
}

void exit_process() {
    for (;;) call(kernel_exit_process);
}

Handle create_event() {
    constexpr Word stays_until_cleared = 1;
    return value_of(call(kernel_create_event, 0, stays_until_cleared), "make an event");
}

void signal_event(Handle event) {
    call(kernel_signal_event, event);
}

void close_handle(Handle handle) {
    if (handle != 0) call(kernel_close_handle, handle);
}

void release_mutex(Handle mutex) {
    call(kernel_release_mutex, mutex);
}

bool wait_for(Handle handle, Microseconds most) {
    return static_cast<Word>(call(kernel_wait_for_one, handle, 0, most * 1000, most * 1000 >> 32)) == 0;
}

bool take_event(Handle event, Microseconds most) {
    if (!wait_for(event, most)) return false;
    call(kernel_clear_event, event);
    return true;
}

int take_either_event(const std::array<Handle, 2>& events) {
    constexpr Word forever = ~Word{0};
    const Word which = value_of(call(kernel_wait_for_any, forever, events.data(), 2, false, forever), "wait");
    call(kernel_clear_event, events[which]);
    return static_cast<int>(which);
}

Handle start_thread(void (*run)(), Block stack) {
    constexpr Word highest_priority = 0x18;
    constexpr int our_core = -2;
    return value_of(
        call(kernel_create_thread, highest_priority, run, 0, stack.data() + stack.size(), our_core),
        "start a thread");
}

void exit_thread() {
    for (;;) call(kernel_exit_thread);
}

Byte* map_block(Handle block, Window window, Access ours, Access theirs) {
    value_of(call(kernel_map_memory_block, block, window, ours, theirs), "map shared memory");
    return at_address<Byte>(word_of(window));
}

void unmap_block(Handle block, Window window) {
    call(kernel_unmap_memory_block, block, window);
}

Handle share_block(Block pages, Access ours) {
    return value_of(call(kernel_create_memory_block, Access::read_write, pages.data(), pages.size(), ours),
                    "share memory");
}

Block take_linear(std::size_t bytes) {
    constexpr Word commit_linear = 0x10003;
    constexpr std::size_t alignment = 128;  // Of a texture.
    if (linear_left.data() == nullptr) {
        const Word start =
            value_of(call(kernel_control_memory, commit_linear, 0, 0, linear_bytes, Access::read_write),
                     "give us memory");
        linear_left = {at_address<Byte>(start), linear_bytes};
    }
    const std::size_t padded = (bytes + alignment - 1) / alignment * alignment;
    assert(padded <= linear_left.size());
    return std::exchange(linear_left, linear_left.subspan(padded)).first(bytes);
}

/// Where linear memory is mapped depends on the kernel version that the launcher asked for.
Word physical_address(const void* linear) {
    constexpr Word old_mapping = 0x14000000;
    constexpr Word new_mapping = 0x30000000;
    constexpr Word main_memory = 0x20000000;
    const Word address = word_of(linear);
    return address - (address >= new_mapping ? new_mapping : old_mapping) + main_memory;
}

Reply Reply::or_crash() const {
    if (!is_good()) crash({"The system refused command ", request >> 16, ": error ", word_of(result), "."});
    return *this;
}

Reply send(Handle session, std::span<const Word> message, Block answer) {
    Word* const buffer = thread_storage() + 32;
    Word* const inbox = buffer + 64;
    std::copy(message.begin(), message.end(), buffer);
    inbox[0] = copied(answer.size());
    inbox[1] = answer.empty() ? word_of(buffer) : word_of(answer.data());
    Reply reply{message[0], static_cast<std::int32_t>(call(kernel_send_request, session))};
    if (!reply.is_good()) return reply;
    reply.result = static_cast<std::int32_t>(buffer[1]);
    std::copy_n(buffer + 2, reply.values.size(), reply.values.begin());
    return reply;
}

Handle open_service(std::string_view name) {
    constexpr Word register_client = header(0x01, 0, 2);
    constexpr Word get_service = header(0x05, 4);
    if (service_manager == 0) {
        service_manager = value_of(call(kernel_connect_to_port, 0, +"srv:"), "list its services");
        ask(service_manager, register_client, our_process_id, 0).or_crash();
    }
    std::array<Word, 2> letters{};
    std::copy(name.begin(), name.end(), reinterpret_cast<char*>(letters.data()));
    const Reply reply = ask(service_manager, get_service, letters[0], letters[1], name.size(), 0);
    return reply.is_good() ? reply.values[1] : 0;
}

}  // namespace ws::ctr
