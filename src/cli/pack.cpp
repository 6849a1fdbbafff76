#include <fmt/core.h>

#include "cli/commands.hpp"
#include "pack/experience.hpp"
#include "pack/files.hpp"
#include "pack/names.hpp"

namespace ws {

ExitStatus pack_command(const std::string& folder, const std::string& file) {
    Terminal terminal;
    std::error_code error;
    if (std::filesystem::is_regular_file(folder, error))
        return refuse_usage(fmt::format("{} is a file; pack takes a folder, then the file to write", folder));
    if (std::filesystem::exists(file, error) && extension_of(file) != ".ws64") {
        return refuse_usage(fmt::format("{} is there already and is not a .ws64, so it is left alone", file));
    }
    const auto loaded = load_experience(folder, terminal);
    if (loaded && write_file(file, loaded->bytes, terminal)) {
        fmt::print("{}: {} entries, {} bytes\n", file, loaded->experience.package.entries().size(),
                   loaded->bytes.size());
    }
    return terminal.status();
}

}  // namespace ws
