#include <algorithm>

#include "cli/command_help.hpp"

namespace ws {
namespace {

/// How far the words so far have come.
struct Progress {
    const CommandHelp* command = nullptr;
    std::size_t arguments = 0;
    const OptionHelp* unfilled = nullptr;  ///< The option whose value comes next.

    void pass(const std::string& word) {
        if (word == "=") return;  // Bash makes three words of "--renderer=gl".
        if (std::exchange(unfilled, nullptr) != nullptr) return;
        for (const OptionHelp& option : command->options) {
            if (!option.value.empty() && std::ranges::count(option.names, word) != 0) unfilled = &option;
        }
        if (word.starts_with('-')) return;
        const auto inner = std::ranges::find(command->commands, word, &CommandHelp::name);
        if (inner == command->commands.end()) {
            ++arguments;
        } else {
            *this = {&*inner};
        }
    }

    const OptionHelp* next_value() const {
        const std::vector<OptionHelp>& all = command->arguments;
        if (unfilled != nullptr) return unfilled;
        if (arguments < all.size()) return &all[arguments];
        return !all.empty() && all.back().repeats ? &all.back() : nullptr;
    }
};

}  // namespace

std::string completions(const CommandHelp& program, std::span<const std::string> words) {
    const std::string typed = words.empty() || words.back() == "=" ? "" : words.back();
    Progress so_far{&program};
    for (std::size_t index = 0; index + 1 < words.size(); ++index) so_far.pass(words[index]);

    std::string lines;
    const auto offer = [&](const std::string& word, const std::string& help) {
        if (word.starts_with(typed)) lines += word + "\t" + help + "\n";
    };
    if (so_far.unfilled == nullptr && typed.starts_with('-')) {
        for (const OptionHelp& option : so_far.command->options) {
            for (const std::string& name : option.names) offer(name, option.help);
        }
    } else if (const OptionHelp* option = so_far.next_value()) {
        for (const std::string& choice : option->choices) offer(choice, "");
        if (option->value == "FILE" || option->value == "EXP") lines += "<file>\n";
        if (option->value.ends_with("DIR")) lines += "<folder>\n";
    } else {
        for (const CommandHelp& command : so_far.command->commands) offer(command.name, command.help);
    }
    return lines;
}

}  // namespace ws
