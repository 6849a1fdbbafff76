// The 3DS's build of the core with no hardware, for qemu-arm. It reads a library from its input, plays the
// replays in that, and prints the log.

#include "ports/bare/journal.hpp"
#include "ports/bare/trial.hpp"

extern "C" {
[[noreturn]] void linux_exit(int status);
int linux_read(int file, void* into, std::size_t most);
int linux_write(int file, const void* bytes, std::size_t count);
}

namespace ws {
namespace {

std::array<Byte, 4 << 20> input;
alignas(8) std::array<Byte, 4 << 20> memory;

Bytes read_input() {
    std::size_t size = 0;
    while (const int count = std::max(linux_read(0, input.data() + size, input.size() - size), 0))
        size += count;
    return Bytes(input).first(size);
}

class Headless final : public Console, Storage {
public:
    Traits traits() const override { return {.screen = {400, 240}, .variant = Variant::ctr}; }
    Microseconds now() override { return now_; }
    Controls read_controls(const Shell& /*shell*/, const Games& /*games*/) override { return {}; }
    const Source& library() override { return library_; }
    Storage& storage() override { return *this; }
    void sound(Audio* /*audio*/) override {}
    PictureUse show(const DrawList* /*list*/, const UiList& /*ui*/) override { return {}; }
    void forget_textures() override {}

    void await_frame() override {
        if (journal.path.view() == "/trial/failed") linux_exit(1);
        now_ += 1'000'000;
    }

    void log(std::string_view line) override {
        linux_write(1, line.data(), line.size());
        linux_write(1, "\n", 1);
    }

private:
    std::string_view name() const override { return "nowhere"; }
    std::size_t size() const override { return 0; }
    bool read(std::size_t /*offset*/, Block /*into*/) override { return false; }
    bool write(std::size_t /*offset*/, Bytes /*bytes*/) override { return false; }

    MemorySource library_{read_input()};
    Microseconds now_ = 0;
};

}  // namespace

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): newlib's assert calls this.
extern "C" [[noreturn]] void __assert_func(const char* /*file*/, int /*line*/, const char* /*function*/,
                                           const char* claim) {
    linux_write(2, claim, std::string_view(claim).size());
    linux_exit(2);
}

extern "C" [[noreturn]] void run_headless() {
    Headless console;
    UiList ui;
    run_trials(console, read_library(console.library()), memory, ui);
    linux_exit(0);
}

}  // namespace ws
