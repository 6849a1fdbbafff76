#pragma once
// What a console with a network supplies: TCP. This folder makes online play of that.

#include <memory>
#include <optional>
#include <string>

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

class Sockets {
public:
    /// Null if there is no network, or no such name.
    virtual std::unique_ptr<Stream> connect(const std::string& host, int port) = 0;
    virtual Microseconds now() = 0;

protected:
    ~Sockets() = default;
};

}  // namespace ws
