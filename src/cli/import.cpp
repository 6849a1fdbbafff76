#include <fmt/core.h>

#include "cli/commands.hpp"
#include "pack/fit.hpp"

namespace ws {

ExitStatus import_command(const ImportOptions& options) {
    std::error_code error;
    if (!std::filesystem::is_directory(options.folder, error)) {
        return refuse_usage(
            fmt::format("{} is not a folder; import takes a file, then the experience folder to add it to",
                        options.folder));
    }
    Terminal terminal;
    const FitOptions fit{options.triangles, options.up == "z" ? UpAxis::z : UpAxis::y};
    if (const auto fitted = fit_into_folder(options.file, options.folder, fit, terminal)) {
        fmt::print("{} -> {}\n", options.file, fitted->place);
        for (const std::string& note : fitted->notes) fmt::print("  {}\n", note);
        if (fitted->notes.empty()) fmt::print("  it fitted as it was\n");
    }
    return terminal.status();
}

}  // namespace ws
