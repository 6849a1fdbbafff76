#include "system/standard_input.hpp"

#include <array>
#include <iostream>

#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace ws {

bool is_input_a_terminal() {
    return isatty(STDIN_FILENO) != 0;
}

std::string ask(const char* prompt, bool is_secret) {
    termios usual{};
    const bool is_terminal = tcgetattr(STDIN_FILENO, &usual) == 0;
    if (is_terminal) {
        termios quiet = usual;
        if (is_secret) quiet.c_lflag = (quiet.c_lflag & ~ECHO) | ECHONL;
        tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
        std::cerr << prompt;
    }
    std::array<char, 1024> typed{};  // A host refuses a name or a password long before that.
    std::cin.getline(typed.data(), typed.size());
    const std::string line = typed.data();
    if (is_terminal) tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return line.substr(0, line.find('\r'));
}

std::optional<std::string> wait_for_input(std::chrono::milliseconds patience) {
    pollfd input{STDIN_FILENO, POLLIN};
    if (poll(&input, 1, static_cast<int>(patience.count())) <= 0) return "";
    char chunk[1024];
    const ssize_t size = read(input.fd, chunk, sizeof chunk);
    if (size <= 0) return {};
    return std::string(chunk, size);
}

}  // namespace ws
