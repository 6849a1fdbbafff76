#include "ports/3ds/system_keyboard.hpp"

#include "ports/3ds/applet.hpp"

namespace ws::ctr {
namespace {

constexpr Word keyboard_id = 0x401;

/// The engine's keyboard is drawn first, so that its title is in the picture that stays on the upper screen.
constexpr int ticks_before_asking = 6;

/// What the system's keyboard is given, and gives back. An offset is into the shared page, or -1 for none.
struct Form {
    enum class Layout : Word { qwerty = 1, numbers = 2 };
    enum class Result : std::int8_t { none = -1, cancelled = 1, accepted = 2 };

    Layout layout{};
    Word last_button = 1;
    Word validation = 0;
    Word hides_letters = 0;
    std::array<Word, 4> restrictions{};
    std::uint16_t most_letters = 0;
    std::array<std::uint16_t, 53> counts_and_labels{};
    std::array<char16_t, 2> extra_number_keys{u'-', u'.'};
    std::array<char16_t, 65> hint{};
    std::array<bool, 8> features{};
    std::array<bool, 4> button_submits{false, false, true, false};
    std::uint16_t language = 0;
    std::int32_t first_text_offset = 0;
    std::array<std::int32_t, 3> dictionary_offsets{-1, -1, -1};
    Word shared_bytes = page_bytes;
    Word version = 5;
    Result result = Result::none;
    std::array<std::int32_t, 2> learning_offsets{-1, -1};
    Word text_offset = ~Word{0};
    std::uint16_t text_length = 0;
    std::array<Byte, 694> unused{};
};
static_assert(sizeof(Form) == 1024 && offsetof(Form, result) == 312);

int most_letters_of(Keyboard copy) {
    for (int letter = 0; letter < Keyboard::longest; ++letter) copy.type('0');
    return static_cast<int>(copy.text().size());
}

}  // namespace

bool SystemKeyboard::is_due(const Keyboard* keyboard, bool is_touched) {
    if (keyboard == nullptr) {
        *this = SystemKeyboard(page_);
        return false;
    }
    if (typed_ < keys_.size()) return false;
    // One form may follow another at once.
    if (!keys_.empty() && (keys_[typed_ - 1] == typed_enter || keys_[typed_ - 1] == typed_escape))
        *this = SystemKeyboard(page_);
    ++ticks_open_;
    return ticks_open_ == ticks_before_asking || (is_touched && ticks_open_ > ticks_before_asking);
}

void SystemKeyboard::ask(const Keyboard& keyboard) {
    const std::span letters(reinterpret_cast<char16_t*>(page_.data()), page_.size() / sizeof(char16_t));
    *std::copy(keyboard.text().begin(), keyboard.text().end(), letters.begin()) = 0;
    const bool is_secret = keyboard.allows('<');
    Form form{.layout = keyboard.allows('a') ? Form::Layout::qwerty : Form::Layout::numbers,
              .hides_letters = word_of(is_secret),
              .most_letters = static_cast<std::uint16_t>(most_letters_of(keyboard))};
    const Handle memory = share_block(page_, Access::read_write);
    run_library_applet(keyboard_id, {reinterpret_cast<Byte*>(&form), sizeof form}, memory);
    close_handle(memory);

    keys_.clear();
    typed_ = 0;
    if (form.result == Form::Result::cancelled) keys_.push_back(typed_escape);
    const std::size_t start = form.text_offset / sizeof(char16_t);
    if (form.result == Form::Result::accepted && start + Keyboard::longest <= letters.size())
        plan_keys(keyboard, letters.subspan(start, std::min<int>(form.text_length, Keyboard::longest)));
}

/// If a letter has to be left out, the engine's keyboard stays open so that the player sees that.
void SystemKeyboard::plan_keys(const Keyboard& keyboard, std::span<const char16_t> answer) {
    const std::string_view before = keyboard.text();
    const auto [lost, added] = std::mismatch(before.begin(), before.end(), answer.begin(), answer.end());
    if (ticks_open_ > ticks_before_asking) {  // The player may have moved the cursor.
        for (std::size_t place = 0; place < before.size(); ++place) keys_.push_back(typed_right);
    }
    for (const auto* letter = lost; letter != before.end(); ++letter) keys_.push_back(typed_backspace);
    bool is_whole = true;
    for (const char16_t letter : std::span(added, answer.end())) {
        const bool is_allowed = letter < 128 && keyboard.allows(static_cast<char>(letter));
        if (is_allowed) keys_.push_back(static_cast<char>(letter));
        is_whole = is_whole && is_allowed;
    }
    if (is_whole) keys_.push_back(typed_enter);
}

}  // namespace ws::ctr
