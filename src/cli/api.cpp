#include <fmt/core.h>

#include "cli/api_pages.hpp"
#include "cli/commands.hpp"
#include "core/api/field_values.hpp"
#include "studio/rehearsal/playtest.hpp"

namespace ws {
namespace {

constexpr std::string_view reference_opening = R"(# Lua API

Every name that a script can use. [Scripting](scripting.md) says how scripts run, and what the units and limits are.
`ws64 api` prints this page from the table that also gives each name its binding and its price.

A price is in instructions. Work that grows with its input costs more: about one for each value of a message, 4 for
each node that a call returns, 24 for each that it moves, 48 for each node or element that it adds with
4 for each field, and one for every two nodes that it looks through. Reading a field costs 4, writing one 16, and
starting or resuming a handler 20. [Consoles](consoles.md#prices) says how they were set.
)";

constexpr std::string_view definitions_opening = R"(---@meta
-- workshop64's API, for the Lua Language Server. `ws64 api --definitions` prints this file.

-- A name that differs between the server and a client is listed for each.
---@diagnostic disable: duplicate-doc-field

---@alias color number[]|string
---@alias vector vec|number[]
---@alias avatar {coat: color?, skin: color?, hair: color?, face: string|false|nil, hat: string|false|nil}
---@alias figure_fields {name: string?, pos: vector?, rot: number?, tags: string[]?, data: table?, label: string?, prompt: string?, visible: boolean?, avatar: avatar?, walk_speed: number?}
---@alias hit {node: node?, player: player?, pos: vec, normal: vec, distance: number}
---@alias tween_goals {pos: vector?, rot: number?, size: vector?, color: color?, transparency: number?}
---@alias tween_options {ease: "linear"|"in"|"out"|"in_out"|nil, loop: boolean?, reverse: boolean?}
---@alias prompt_options {title: string?, max: integer?, charset: "text"|"name"|"number"|nil, text: string?}

---In a scene's script, its own scene.
---@type scene
scene = nil
)";

/// A member or a world field, in the one form that both pages need.
struct Listed {
    std::string name;
    Member::Kind kind;
    Sides sides;
    bool writable;
    int price;
    std::string type;
    std::string help;

    bool is_operator() const { return name.starts_with("__"); }
};

std::vector<const ApiTable*> all_tables() {
    std::vector<const ApiTable*> tables(api_tables().begin(), api_tables().end());
    tables.push_back(&test_table);
    return tables;
}

std::vector<Listed> rows_of(const ApiTable& table) {
    std::vector<Listed> rows;
    for (const Field& field : table.fields != nullptr ? table.fields() : std::span<const Field>()) {
        const bool writable = field.set != nullptr && field.type != FieldType::script;
        rows.push_back({field.name, Member::Kind::field, Sides::both, writable, read_price,
                        std::string(type_of(field).view()), field.help});
    }
    for_each_member(table, [&rows](const Member& member) {
        rows.push_back({member.name, member.kind, member.sides, member.write != nullptr, member.price,
                        member.type, member.help});
    });
    return rows;
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size())
        text.replace(at, old.size(), with);
    return text;
}

std::string_view name_of(Sides sides) {
    if (sides == Sides::both) return "both";
    return sides == Sides::server ? "server" : "client";
}

std::string prefix_of(const ApiTable& table, const Listed& row) {
    if (table.kind == ApiTable::Kind::globals) return "";
    return table.name + std::string(table.kind == ApiTable::Kind::object && row.kind == Member::Kind::function
                                        ? ":"
                                        : ".");
}

std::string reference_row(const ApiTable& table, const Listed& row) {
    std::string usage = fmt::format("`{}{}{}{}`", prefix_of(table, row), row.name,
                                    row.kind == Member::Kind::field ? ": " : "", row.type);
    if (row.kind == Member::Kind::signal) usage += ", a signal";
    if (row.kind == Member::Kind::field && !row.writable) usage += ", read-only";
    return fmt::format("| {} | {} | {} | {} |\n",
                       row.is_operator() ? "operator" : replaced(usage, "|", "\\|"), name_of(row.sides),
                       row.kind == Member::Kind::function ? std::to_string(row.price) : "", row.help);
}

/// A library's class has another name than its objects', which may share the table's.
std::string class_of(const ApiTable& table) {
    return table.name + std::string(table.kind == ApiTable::Kind::object ? "" : "_library");
}

std::string definition_line(const ApiTable& table, const Listed& row) {
    if (row.is_operator()) {
        const bool is_arithmetic = row.type.ends_with(": vec");
        return is_arithmetic ? fmt::format("---@operator {}{}\n", row.name.substr(2),
                                           replaced(row.type, "(vec)", "(vector)"))
                             : "";
    }
    std::string type = row.kind == Member::Kind::signal ? "signal" : row.type;
    // An editor cannot tell the sides apart, and would take a client's first value for the server's player.
    if (&table == &net_table) type = replaced(type, "fun(player: player, ", "fun(");
    if (row.kind == Member::Kind::function) {
        const std::size_t close =
            type.rfind("): ") == std::string::npos ? type.size() : type.rfind("): ") + 1;
        type = replaced(replaced(type.substr(0, close), ": vec,", ": vector,"), ": vec)", ": vector)") +
               type.substr(close);
        const bool has_self = table.kind == ApiTable::Kind::object;
        type = fmt::format("(fun({}{}{})", has_self ? "self: " + class_of(table) : "",
                           has_self && type[1] != ')' ? ", " : "", type.substr(1));
    } else if (row.writable && type == "vec") {
        type = "vector";
    }
    const std::string heard = row.kind == Member::Kind::signal ? " Handlers get " + row.type + "." : "";
    const std::string side =
        row.sides == table.sides ? "" : fmt::format(" Only on the {}.", name_of(row.sides));
    if (table.kind == ApiTable::Kind::globals || table.kind == ApiTable::Kind::extension) {
        return fmt::format("---{}\n---@type {}\n{}{} = nil\n", row.help, type, prefix_of(table, row),
                           row.name);
    }
    return fmt::format("---@field {} {} {}{}{}\n", row.name, type, row.help, heard, side);
}

}  // namespace

std::string api_reference() {
    std::string page(reference_opening);
    for (const ApiTable* table : all_tables()) {
        page += fmt::format("\n## {}{}\n\n{}\n\n| Name | Side | Price | |\n|---|---|---|---|\n", table->name,
                            table->kind == ApiTable::Kind::object ? " objects" : "", table->help);
        for (const Listed& row : rows_of(*table)) page += reference_row(*table, row);
    }
    return page;
}

std::string api_definitions() {
    std::string file(definitions_opening);
    for (const ApiTable* table : all_tables()) {
        const bool is_class = table->kind == ApiTable::Kind::object || table->kind == ApiTable::Kind::library;
        file += is_class ? fmt::format("\n---{}\n---@class {}\n", table->help, class_of(*table)) : "\n";
        if (table->object == ObjectType::state) file += "---@field [string] any\n";
        for (const Listed& row : rows_of(*table)) file += definition_line(*table, row);
        if (table->kind == ApiTable::Kind::library) file += fmt::format("{} = {{}}\n", table->name);
    }
    return file;
}

ExitStatus api_command(bool as_definitions) {
    const std::string text = as_definitions ? api_definitions() : api_reference();
    Terminal().print(std::string_view(text).substr(0, text.size() - 1));
    return ExitStatus::success;
}

}  // namespace ws
