#include "ports/bare/online/runtime.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <stdexcept>

#include "core/base/heap.hpp"

namespace ws {
namespace {

constinit std::optional<Heap> heap;
constinit Runtime own_runtime;

/// It lies just before what `new` gives, since `delete` is not always told the size.
struct Chunk {
    void* start = nullptr;
    std::size_t bytes = 0;
};

[[noreturn]] void stop(Pieces cause) {
    own_runtime.crash(cause);
    __builtin_unreachable();
}

[[noreturn]] void misused(const char* what) {
    stop({"A container was misused: ", what});
}

}  // namespace

void start_runtime(const Runtime& runtime) {
    own_runtime = runtime;
    heap.emplace(runtime.heap);
}

}  // namespace ws

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-std-namespace-modification,modernize-*,readability-*)
void* operator new(std::size_t bytes) {
    using namespace ws;
    constexpr std::size_t alignment = alignof(std::max_align_t);
    const std::size_t padded = sizeof(Chunk) + alignment + bytes;
    auto* start = static_cast<ws::Byte*>(padded > bytes ? heap->allocate(padded) : nullptr);
    if (start == nullptr) stop({"There is no memory left for online play."});
    ws::Byte* given = start + sizeof(Chunk);
    given += -reinterpret_cast<std::uintptr_t>(given) % alignment;
    reinterpret_cast<Chunk*>(given)[-1] = {start, padded};
    return given;
}

void operator delete(void* given) noexcept {
    if (given == nullptr) return;
    const ws::Chunk chunk = static_cast<ws::Chunk*>(given)[-1];
    ws::heap->release(chunk.start, chunk.bytes);
}

// clang-format off
void* operator new[](std::size_t bytes) { return operator new(bytes); }
void operator delete(void* given, std::size_t) noexcept { operator delete(given); }
void operator delete[](void* given) noexcept { operator delete(given); }
void operator delete[](void* given, std::size_t) noexcept { operator delete(given); }

void std::__throw_bad_alloc() { ws::misused("its size"); }
void std::__throw_bad_array_new_length() { ws::misused("its size"); }
void std::__throw_bad_function_call() { ws::misused("an empty function"); }
void std::__throw_length_error(const char* what) { ws::misused(what); }
void std::__throw_logic_error(const char* what) { ws::misused(what); }
void std::__throw_out_of_range(const char* what) { ws::misused(what); }
void std::__throw_out_of_range_fmt(const char* what, ...) { ws::misused(what); }
// clang-format on

/// Only code from older compilers would be answered yes. The library's own would bring in exceptions.
bool std::_Sp_make_shared_tag::_S_eq(const type_info& /*type*/) noexcept {
    return false;
}

std::chrono::steady_clock::time_point std::chrono::steady_clock::now() noexcept {
    return time_point(microseconds(ws::own_runtime.now()));
}
// NOLINTEND(bugprone-reserved-identifier,bugprone-std-namespace-modification,modernize-*,readability-*)
