#include <fmt/format.h>

#include "cli/command_help.hpp"
#include "core/base/version.hpp"

namespace ws {
namespace {

constexpr std::string_view opening = R"(.TH WS64 1 "" "workshop64 {}" "User Commands"
.nh
.ad l
.SH NAME
ws64 \- play, make and host small 3D games of parts and Lua
.SH SYNOPSIS
.B ws64
.RI [ COMMAND ]
.RI [ OPTION ]...
.SH DESCRIPTION
{}
.PP
An experience,
.IR EXP ,
is a game: a folder of plain files, or one
.I .ws64
file. It plays the same on a PC, the web, the N64, GameCube, Wii, DS and 3DS.
.SH OPTIONS
)";

constexpr std::string_view ending = R"(.SH EXIT STATUS
0 for success, 1 when the content is at fault, and 2 for wrong usage. Problems go to standard error.
.SH ENVIRONMENT
.TP
.B WS64_HOME
The folder of settings, saves, worlds and the cache. By default it is
.I workshop64
in
.BR XDG_DATA_HOME ,
or else in
.IR \(ti/.local/share .
.SH FILES
These are under the prefix that holds
.IR bin/ws64 .
.TP
.I share/ws64
The web player, the consoles' images and the templates.
.TP
.I share/doc/workshop64
The manual, which starts at
.IR README.md .
.SH EXAMPLES
.EX
ws64 new mygame
ws64 play mygame
ws64 site mygame \-o site
ws64 cart ds mygame \-o mygame.nds
.EE
)";

std::string escaped(std::string_view text) {
    std::string safe = text.starts_with('.') ? "\\&" : "";
    for (const char letter : text) {
        switch (letter) {
        case '-': safe += "\\-"; break;
        case '\'': safe += "\\(aq"; break;
        case '\\': safe += "\\e"; break;
        default: safe += letter;
        }
    }
    return safe;
}

std::string bold(std::string_view text) {
    return fmt::format("\\fB{}\\fR", escaped(text));
}

std::string value_of(const OptionHelp& option) {
    if (option.choices.empty()) return fmt::format("\\fI{}\\fR", escaped(option.value));
    return bold(fmt::to_string(fmt::join(option.choices, "|")));
}

std::string entry_of(const OptionHelp& option) {
    std::string usage = option.names.empty() ? "" : bold(fmt::to_string(fmt::join(option.names, ", ")));
    if (!option.value.empty()) usage += (usage.empty() ? "" : " ") + value_of(option);
    const std::string usual = option.usual.empty() ? "" : " (" + option.usual + ")";
    return fmt::format(".TP\n{}\n{}.\n", usage, escaped(option.help + usual));
}

std::string usage_of(const CommandHelp& command, const std::string& words) {
    std::string usage = bold(words);
    for (const OptionHelp& argument : command.arguments) {
        const std::string value = value_of(argument) + (argument.repeats ? "..." : "");
        usage += argument.is_required ? " " + value : " [" + value + "]";
    }
    for (const OptionHelp& option : command.options) {
        if (option.is_required) usage += fmt::format(" {} {}", bold(option.names.front()), value_of(option));
    }
    return usage;
}

std::string sections_of(const CommandHelp& parent, const std::string& words_before) {
    std::string text;
    for (const CommandHelp& command : parent.commands) {
        const std::string words = words_before + " " + command.name;
        text += fmt::format(".SS\n{}\n{}.\n", usage_of(command, words), escaped(command.help));
        for (const OptionHelp& argument : command.arguments) text += entry_of(argument);
        for (const OptionHelp& option : command.options) {
            if (option.names.back() != "--help") text += entry_of(option);  // Every command has it.
        }
        text += sections_of(command, words);
    }
    return text;
}

}  // namespace

std::string manual_page(const CommandHelp& program) {
    std::string page = fmt::format(opening, engine_version, escaped(program.help));
    for (const OptionHelp& option : program.options) page += entry_of(option);
    return page + ".SH COMMANDS\n" + sections_of(program, program.name) + std::string(ending);
}

}  // namespace ws
