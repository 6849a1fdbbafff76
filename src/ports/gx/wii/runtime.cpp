#include "ports/gx/wii/runtime.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <stdexcept>

#include "core/base/heap.hpp"
#include "ports/gx/hardware.hpp"

namespace ws::gx {
namespace {

constinit std::optional<Heap> heap;

/// It lies just before what `new` gives, since `delete` is not always told the size.
struct Chunk {
    void* start = nullptr;
    std::size_t bytes = 0;
};

[[noreturn]] void misused(const char* what) {
    crash({"A container was misused: ", what});
}

}  // namespace

void start_heap(Block block) {
    heap.emplace(block);
}

}  // namespace ws::gx

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-std-namespace-modification,modernize-*,readability-*)
void* operator new(std::size_t bytes) {
    using namespace ws::gx;
    constexpr std::size_t alignment = alignof(std::max_align_t);
    const std::size_t padded = sizeof(Chunk) + alignment + bytes;
    auto* start = static_cast<ws::Byte*>(padded > bytes ? heap->allocate(padded) : nullptr);
    if (start == nullptr) crash({"There is no memory left for online play."});
    ws::Byte* given = start + sizeof(Chunk);
    given += -reinterpret_cast<std::uintptr_t>(given) % alignment;
    reinterpret_cast<Chunk*>(given)[-1] = {start, padded};
    return given;
}

void operator delete(void* given) noexcept {
    if (given == nullptr) return;
    const ws::gx::Chunk chunk = static_cast<ws::gx::Chunk*>(given)[-1];
    ws::gx::heap->release(chunk.start, chunk.bytes);
}

// clang-format off
void* operator new[](std::size_t bytes) { return operator new(bytes); }
void operator delete(void* given, std::size_t) noexcept { operator delete(given); }
void operator delete[](void* given) noexcept { operator delete(given); }
void operator delete[](void* given, std::size_t) noexcept { operator delete(given); }

void std::__throw_bad_alloc() { ws::gx::misused("its size"); }
void std::__throw_bad_array_new_length() { ws::gx::misused("its size"); }
void std::__throw_bad_function_call() { ws::gx::misused("an empty function"); }
void std::__throw_length_error(const char* what) { ws::gx::misused(what); }
void std::__throw_logic_error(const char* what) { ws::gx::misused(what); }
void std::__throw_out_of_range(const char* what) { ws::gx::misused(what); }
void std::__throw_out_of_range_fmt(const char* what, ...) { ws::gx::misused(what); }
// clang-format on

/// Only code from older compilers would be answered yes. The library's own would bring in exceptions.
bool std::_Sp_make_shared_tag::_S_eq(const type_info& /*type*/) noexcept {
    return false;
}

std::chrono::steady_clock::time_point std::chrono::steady_clock::now() noexcept {
    return time_point(microseconds(ws::gx::time_now()));
}

extern "C" {
char __libc_single_threaded = 1;

int isalnum(int letter) noexcept {
    return (letter >= '0' && letter <= '9') || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
}
}
// NOLINTEND(bugprone-reserved-identifier,bugprone-std-namespace-modification,modernize-*,readability-*)
