#include <map>

#include <fmt/core.h>

#include "cli/api_pages.hpp"
#include "cli/built_in.hpp"
#include "cli/commands.hpp"
#include "pack/files.hpp"

namespace ws {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view editor_settings = R"({
    "runtime.version": "Lua 5.4",
    "runtime.path": ["scripts/server/?.lua", "scripts/client/?.lua", "scripts/shared/?.lua"],
    "runtime.builtin": {"io": "disable", "os": "disable", "debug": "disable", "coroutine": "disable", "utf8": "disable"},
    "type.weakNilCheck": true,
    "diagnostics.disable": ["need-check-nil", "missing-fields"],
    "workspace.library": [".ws64"]
}
)";

/// The folder's name as a title, and as the letters and digits of an id.
std::string manifest_for(const fs::path& folder, std::string_view rest) {
    std::string title;
    std::string id;
    const fs::path whole_path = fs::absolute(folder).lexically_normal();
    const std::string name = (whole_path.has_filename() ? whole_path : whole_path.parent_path()).filename();
    for (const char letter : name.substr(0, 40)) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < 0x80 && std::isalnum(code) != 0) id += static_cast<char>(std::tolower(code));
        if (code >= ' ' && code <= '~' && letter != '"' && letter != '\\') title += letter;
    }
    return fmt::format(
        "return {{\n    id = \"me.{}\", -- Saves are kept by this. Put your own name first, then never "
        "change it.\n    title = \"{}\",\n{}",
        id.empty() ? "game" : id, title.empty() ? "My game" : title, rest.substr(rest.find("    version")));
}

std::map<std::string, std::string> files_of(const std::string& template_name) {
    std::map<std::string, std::string> files;
    for (const BuiltInFile& file : built_in_templates()) {
        if (file.path.starts_with(template_name + "/"))
            files[std::string(file.path.substr(template_name.size() + 1))] = file.text;
    }
    return files;
}

}  // namespace

ExitStatus new_command(const std::string& folder, const std::string& template_name) {
    std::map<std::string, std::string> files = files_of(template_name);
    if (!files.contains("experience.lua"))
        return refuse_usage(
            fmt::format("there is no template '{}'; there are blank, obby and multiplayer", template_name));
    files["experience.lua"] = manifest_for(folder, files["experience.lua"]);
    files[".luarc.json"] = editor_settings;
    files[".ws64/api.lua"] = api_definitions();

    Terminal terminal;
    std::error_code error;
    for (const auto& [path, text] : files) {
        if (!fs::exists(fs::path(folder) / path, error)) continue;
        terminal.error(ProblemId::name_clash, (fs::path(folder) / path).native(),
                       {"is already there, and nothing was written; choose a new or empty folder"});
        return terminal.status();
    }
    for (const auto& [path, text] : files) {
        fs::create_directories((fs::path(folder) / path).parent_path(), error);
        if (!write_file(fs::path(folder) / path, as_bytes(text), terminal)) return terminal.status();
    }
    terminal.print(fmt::format("Made {0}. Play it, and edit it while it runs:\n\n    ws64 play {1}{0}{1}",
                               folder, folder.find(' ') == std::string::npos ? "" : "'"));
    return ExitStatus::success;
}

}  // namespace ws
