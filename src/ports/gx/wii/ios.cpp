#include "ports/gx/wii/ios.hpp"

#include <cassert>

namespace ws::gx::ios {
namespace {

constexpr Register32 outbox{0x0d00'0000};
constexpr Register32 signals{0x0d00'0004};  ///< Writing one of IOS's own clears it.
constexpr std::uint32_t message_sent = 1 << 0;
constexpr std::uint32_t message_taken = 1 << 1;
constexpr std::uint32_t answer_sent = 1 << 2;
constexpr std::uint32_t answer_taken = 1 << 3;
constexpr Register32 inbox{0x0d00'0008};
constexpr Register32 causes{0x0d00'0030};
constexpr std::uint32_t caused_by_ios = 1 << 30;

enum Command : std::uint32_t { opening = 1, closing, reading, controlling = 6, controlling_many };

/// Those that have not been answered. A loader may have left some of its own.
std::array<Request*, 8> under_way{};

void clear(std::uint32_t signal) {
    signals.write(signal);
    causes.write(caused_by_ios);
}

std::uint32_t share(Buffer buffer) {
    return hand_over(buffer.first, buffer.bytes);
}

int call(Command command, Handle handle, const std::array<std::uint32_t, 5>& arguments = {}) {
    Request request;
    request.send(command, handle, arguments);
    return request.await();
}

}  // namespace

void Request::take_answer() {
    if (!signals.has(answer_sent)) return;
    const std::uint32_t address = inbox.read();
    clear(answer_sent);
    signals.write(answer_taken);
    for (Request*& request : under_way) {
        if (request != nullptr && physical(request) == address)
            std::exchange(request, nullptr)->is_answered_ = true;
    }
}

void Request::send(std::uint32_t command, Handle handle, const std::array<std::uint32_t, 5>& arguments) {
    Request** place = std::find(under_way.begin(), under_way.end(), nullptr);
    assert(place != under_way.end());
    *place = this;
    is_answered_ = false;
    message_ = {{command, 0, static_cast<std::uint32_t>(handle)}};
    std::copy(arguments.begin(), arguments.end(), message_.end() - arguments.size());
    clear(message_taken);  // IOS leaves it set when it starts.
    outbox.write(share(message_));
    signals.write(message_sent);
    gx::await("IOS", [] {
        take_answer();
        return signals.has(message_taken);
    });
    clear(message_taken);
}

void Request::control(Handle device, std::uint32_t code, Buffer in, Buffer out) {
    send(controlling, device, {code, share(in), in.bytes, share(out), out.bytes});
}

void Request::control(Handle device, std::uint32_t code, std::size_t inputs, Buffers buffers) {
    std::uint32_t* next = vectors_.data();
    for (const Buffer buffer : buffers) {
        *next++ = share(buffer);
        *next++ = buffer.bytes;
    }
    send(controlling_many, device,
         {code, static_cast<std::uint32_t>(inputs), static_cast<std::uint32_t>(buffers.size() - inputs),
          share(vectors_)});
}

std::optional<int> Request::result() {
    take_answer();
    if (!is_answered_) return {};
    share(message_);
    return static_cast<int>(message_[1]);
}

int Request::await(Microseconds patience) {
    gx::await(
        "IOS", [this] { return result().has_value(); }, patience);
    return *result();
}

Handle open(std::string_view path, bool to_read) {
    Shared<char, 64> name{};
    std::copy(path.begin(), path.end(), name.begin());
    return call(opening, 0, {share(name), to_read ? 1U : 0U});
}

void close(Handle handle) {
    call(closing, handle);
}

int read(Handle file, Buffer into) {
    return call(reading, file, {share(into), into.bytes});
}

int control(Handle device, std::uint32_t code, Buffer in, Buffer out) {
    Request request;
    request.control(device, code, in, out);
    return request.await();
}

int control(Handle device, std::uint32_t code, std::size_t inputs, Buffers buffers) {
    Request request;
    request.control(device, code, inputs, buffers);
    return request.await();
}

}  // namespace ws::gx::ios
