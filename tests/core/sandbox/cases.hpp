#pragma once
// The scripts in tests/lua-cases, and a way to see how much C stack one takes.

#include <algorithm>
#include <fstream>
#include <iterator>
#include <vector>

#include <pthread.h>

#include "core/sandbox/machine.hpp"

namespace ws::test {

inline constexpr const char* cases_folder = WS_SOURCE_DIR "/tests/lua-cases/";

inline std::string lua_case(const std::string& name) {
    std::ifstream file(cases_folder + name + ".lua");
    return {std::istreambuf_iterator<char>(file), {}};
}

/// Runs the script on a thread whose stack is painted, and measures from the paint that is left.
inline std::ptrdiff_t c_stack_used_by(std::string source) {
    constexpr char paint = 0x5A;
    std::vector<char> stack(4 << 20, paint);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stack.data(), stack.size());
    const auto body = [](void* text) -> void* {
        run(*static_cast<std::string*>(text));
        return __builtin_frame_address(0);
    };
    pthread_t thread{};
    void* first_frame = nullptr;
    pthread_create(&thread, &attributes, body, &source);
    pthread_join(thread, &first_frame);
    pthread_attr_destroy(&attributes);
    return static_cast<char*>(first_frame) -
           &*std::find_if(stack.begin(), stack.end(), [](char byte) { return byte != paint; });
}

}  // namespace ws::test
