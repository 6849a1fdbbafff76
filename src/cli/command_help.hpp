#pragma once
// The command line's own table, as plain data. The man page and shell completion are made from it.

#include <span>
#include <string>
#include <vector>

namespace ws {

struct OptionHelp {
    std::vector<std::string> names;  ///< "-o" and "--output"; none for an argument that goes by its place.
    std::string value;               ///< "FILE"; empty for a flag.
    std::vector<std::string> choices;
    std::string help;
    std::string usual;  ///< The default, unless the help tells it.
    bool is_required = false;
    bool repeats = false;
};

struct CommandHelp {
    std::string name;
    std::string help;
    std::vector<OptionHelp> arguments;
    std::vector<OptionHelp> options;
    std::vector<CommandHelp> commands;
};

/// ws64(1), in roff.
std::string manual_page(const CommandHelp& program);

/// What the last word may become, a line each: a word, a tab and its help; `<file>`; or `<folder>`.
/// The scripts in deploy/completion pass the words that follow `ws64`.
std::string completions(const CommandHelp& program, std::span<const std::string> words);

}  // namespace ws
