#include "ports/gx/gamecube/memory_card.hpp"
#include "ports/gx/gx_console.hpp"
#include "ports/gx/hardware.hpp"
#include "ports/gx/system.hpp"

namespace ws::gx {
namespace {

class GameCube final : public GxConsole {
public:
    GameCube() : GxConsole(narrow_picture) {}

    Storage& storage() override { return saves_; }
    bool is_asked_to_stop() override { return !interrupts_raised.has(reset_button_is_up); }

    /// Returns why there is no saving, if so.
    std::string_view mount() {
        switch (saves_.mount()) {
        case CardSaves::State::ready: return {};
        case CardSaves::State::damaged: return "The memory card in slot A is damaged or not formatted.";
        case CardSaves::State::full: return "The memory card in slot A needs 15 free blocks and a free file.";
        case CardSaves::State::no_card: break;
        }
        return card_.is_locked() ? "The memory card in slot A is locked."
                                 : "There is no memory card in slot A.";
    }

private:
    MemoryCard card_;
    CardSaves saves_{card_};
};

}  // namespace

constexpr Machine machine{.counts_per_millisecond = 40'500, .sockets = 0x0c00'0000};

/// `memory` is all that the program, its stack and the library leave.
extern "C" [[noreturn]] void run_gx(Byte* memory, std::size_t bytes) {
    start_system();
    GameCube console;
    console.run({memory, bytes}, console.mount());
    console.leave();
}

}  // namespace ws::gx
