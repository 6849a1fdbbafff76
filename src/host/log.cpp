#include "host/log.hpp"

#include <ctime>

#include <fmt/chrono.h>

namespace ws::host {

std::string printable(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        const bool is_plain = letter >= ' ' && letter <= '~' && letter != '\\';
        safe += is_plain ? std::string(1, letter) : fmt::format("\\x{:02x}", static_cast<Byte>(letter));
    }
    return safe;
}

std::string utc_text(Wide unix_time) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(std::time_t{unix_time}));
}

void Log::add(std::string_view text) {
    if (sink_)
        writer_.post([this, line = utc_text(std::time(nullptr)) + " " + printable(text)] { sink_(line); });
}

}  // namespace ws::host
