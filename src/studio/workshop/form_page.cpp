#include "studio/workshop/form_page.hpp"

#include "core/ui/font.hpp"
#include "core/ui/theme.hpp"

namespace ws::worlds {
namespace {

constexpr std::size_t card_rows = 10;
constexpr int card_width = 200;
constexpr int value_width = 104;
constexpr int note_width = card_width + 16;

}  // namespace

void Form::button(std::string label, const std::function<void()>& act) {
    rows.push_back({.label = std::move(label), .act = [act](int /*step*/) { act(); }});
}

void Form::text(std::string label, std::string text, const std::function<void()>& act) {
    rows.push_back(
        {std::move(label), Choice::Kind::text, std::move(text), {}, [act](int /*step*/) { act(); }});
}

void Form::option(std::string label, std::string text, std::function<void(int step)> act) {
    rows.push_back({std::move(label), Choice::Kind::option, std::move(text), {}, std::move(act)});
}

void FormPage::push(std::function<Form()> form) {
    stack_.push_back({std::move(form)});
    MenuPage::load();
}

void FormPage::pop() {
    if (stack_.size() <= 1) return leave();
    stack_.pop_back();
    MenuPage::load();
}

void FormPage::ask(std::string_view title, std::string_view text, int most_letters,
                   std::function<void(std::string)> then, Charset charset) {
    shell().keyboard.open(title, most_letters, charset, text);
    asker_ = std::move(then);
}

void FormPage::hear_text(std::string_view text) {
    std::exchange(asker_, nullptr)(std::string(text));
}

void FormPage::describe() {
    form_ = stack_.back().describe();
    if (form_.rows.empty()) form_.button("Back", [this] { pop(); });
    if (form_.rows.size() <= card_rows) return;
    std::size_t& first = stack_.back().first_row;
    if (first >= form_.rows.size()) first = 0;
    form_.rows.erase(form_.rows.begin(), form_.rows.begin() + static_cast<std::ptrdiff_t>(first));
    form_.rows.resize(std::min(form_.rows.size(), card_rows - 1));
    form_.button("More →", [this] {
        stack_.back().first_row += card_rows - 1;
        MenuPage::load();
    });
}

Choices FormPage::rows() const {
    Choices rows;
    for (const Form::Row& row : form_.rows) {
        std::string_view text = row.text;
        rows.push_back(
            {.label = row.label, .kind = row.kind, .text = take_line(text, value_width), .color = row.color});
    }
    return rows;
}

Rectangle FormPage::card_for(const Choices& rows, const Screen& screen) const {
    const int note = form_.note.empty() ? 0 : wrapped_size(form_.note, note_width - 16).y + 12;
    return ChoiceList::card_around({screen.width / 2, (screen.height + note) / 2}, card_width, rows);
}

void FormPage::choose(ChoiceList::Turn turn) {
    std::function(form_.rows[turn.row].act)(turn.step);
}

void FormPage::hear_input(InputEvent& event, Phase phase) {
    if (phase != Phase::action || stack_.empty()) return;
    describe();
    MenuPage::hear_input(event, phase);
    if (event.caught || (!event.presses.has(Button::b) && !event.presses.has(Button::menu))) return;
    event.caught = true;
    shell().click();
    pop();
}

void FormPage::draw(DrawEvent& event, bool on_top) {
    if (!on_top || stack_.empty() || shell().lens->is_moving()) return;
    describe();
    MenuPage::draw(event, on_top);
    if (form_.note.empty() || shell().keyboard.is_open()) return;
    const Rectangle card = card_for(rows(), event.screen);
    draw_bubble(*event.ui, {card.x + card.width / 2, card.y - 3}, note_width, form_.note, theme::amber);
}

}  // namespace ws::worlds
