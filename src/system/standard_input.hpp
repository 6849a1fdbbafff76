#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace ws {

bool is_input_a_terminal();

/// A line, with a prompt if the input is a terminal. A secret is not shown as it is typed.
std::string ask(const char* prompt, bool is_secret);

/// What comes within that time, which may be nothing; or no value once the input has ended.
std::optional<std::string> wait_for_input(std::chrono::milliseconds patience);

}  // namespace ws
