#pragma once
// Requests to IOS, the system on the Wii's other processor, which has the SD slot, Bluetooth and the network.

#include "ports/gx/hardware.hpp"

namespace ws::gx::ios {

/// Memory that IOS may read or write: whole lines of the cache, which nothing else shares.
template <typename Item, std::size_t Count>
struct alignas(cache_line_bytes) Shared : std::array<Item, Count> {};

template <std::size_t Count>
using Words = Shared<std::uint32_t, Count>;

/// All of something shared, or its first bytes.
struct Buffer {
    Buffer() = default;
    template <typename Item, std::size_t Count>
    Buffer(const Shared<Item, Count>& shared, std::size_t its_bytes = sizeof(Item) * Count)
        : first(shared.data()), bytes(static_cast<std::uint32_t>(its_bytes)) {}

    const void* first = nullptr;
    std::uint32_t bytes = 0;
};
using Buffers = std::initializer_list<Buffer>;

/// An open file or device. It is negative if it could not be opened, and results are if a request failed.
using Handle = int;

/// One that is answered in its own time. It and its buffers must stay where they are until then.
class Request {
public:
    void control(Handle device, std::uint32_t code, Buffer in = {}, Buffer out = {});

    /// With several buffers, of which IOS reads the first `inputs`.
    void control(Handle device, std::uint32_t code, std::size_t inputs, Buffers buffers);

    void send(std::uint32_t command, Handle handle, const std::array<std::uint32_t, 5>& arguments = {});

    /// Nothing until it has been answered.
    std::optional<int> result();
    int await(Microseconds patience = 10 * second);

private:
    static void take_answer();

    Words<8> message_{};  ///< First, so that its address is the request's.
    Words<16> vectors_{};
    bool is_answered_ = false;
};

Handle open(std::string_view path, bool to_read = false);
void close(Handle handle);
int read(Handle file, Buffer into);

/// Waits for the result.
int control(Handle device, std::uint32_t code, Buffer in = {}, Buffer out = {});
int control(Handle device, std::uint32_t code, std::size_t inputs, Buffers buffers);

}  // namespace ws::gx::ios
