#pragma once
// Menus that are described afresh for each frame, so that they follow what other builders change.

#include <functional>
#include <string>
#include <vector>

#include "core/shell/menu_page.hpp"

namespace ws::worlds {

struct Form {
    struct Row {
        std::string label;
        Choice::Kind kind = Choice::Kind::button;
        std::string text;
        Color color;
        std::function<void(int step)> act;
    };

    std::string title;
    std::string note;  ///< Above the card.
    std::vector<Row> rows;

    void button(std::string label, const std::function<void()>& act);

    /// Choosing it, to type another text, calls `act`.
    void text(std::string label, std::string text, const std::function<void()>& act);

    /// Left and right step through its values.
    void option(std::string label, std::string text, std::function<void(int step)> act);
};

/// The place that is `step` on from that of `value` in a ring, or the first if it is not there.
template <typename Values, typename Value>
std::size_t stepped(const Values& values, const Value& value, int step) {
    const auto found = std::find(values.begin(), values.end(), value);
    return found == values.end() ? 0 : (found - values.begin() + values.size() + step) % values.size();
}

/// A stack of forms. Going back from the last leaves the page.
class FormPage : public MenuPage {
public:
    using MenuPage::MenuPage;

    void push(std::function<Form()> form);
    void pop();
    void leave() { shell().lens->go(".."); }
    void ask(std::string_view title, std::string_view text, int most_letters,
             std::function<void(std::string)> then, Charset charset = Charset::text);

protected:
    ~FormPage() = default;

    void clear() { stack_.clear(); }
    void hear_input(InputEvent& event, Phase phase) override;
    void draw(DrawEvent& event, bool on_top) override;
    Rectangle card_for(const Choices& rows, const Screen& screen) const override;

private:
    struct Level {
        std::function<Form()> describe;
        std::size_t first_row = 0;  ///< Of a form that is too long for one card.
    };

    void describe();
    std::string_view title() const override { return form_.title; }
    Choices rows() const override;
    void choose(ChoiceList::Turn turn) override;
    void hear_text(std::string_view text) override;

    std::vector<Level> stack_;
    Form form_;
    std::function<void(std::string)> asker_;
};

}  // namespace ws::worlds
