#pragma once
// What a console with a network supplies: TCP. This folder makes online play of that.

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "core/shell/ticker.hpp"

namespace ws {

/// It never waits. Each gives how many bytes it has moved, which is 0 while it connects, or nothing once the
/// connection has failed or ended.
class Stream {
public:
    virtual ~Stream() = default;
    virtual std::optional<std::size_t> write(Bytes bytes) = 0;
    virtual std::optional<std::size_t> read(Block into) = 0;
};

/// 0 unless it is four numbers with dots between.
inline std::uint32_t dotted_address(std::string_view host) {
    std::uint32_t address = 0;
    std::uint32_t number = 0;
    int dots = 0;
    for (const char letter : host) {
        if (letter == '.') {
            address = (address | std::exchange(number, 0)) << 8;
            ++dots;
        } else if (number = 10 * number + (letter - '0'); letter < '0' || letter > '9' || number > 255) {
            return 0;
        }
    }
    return dots == 3 ? address | number : 0;
}

class Sockets {
public:
    /// Null if there is no network, or no such name.
    virtual std::unique_ptr<Stream> connect(const std::string& host, int port) = 0;
    virtual Microseconds now() = 0;

protected:
    ~Sockets() = default;
};

}  // namespace ws
