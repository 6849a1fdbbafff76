#include "system/places.hpp"

#include <cstdlib>

namespace ws {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* name, const fs::path& otherwise = {}) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

}  // namespace

fs::path user_folder() {
    const fs::path data = from_environment("XDG_DATA_HOME", from_environment("HOME") / ".local/share");
    return from_environment("WS64_HOME", data / "workshop64");
}

fs::path shipped_file(std::string_view name) {
    std::error_code error;
    const fs::path programs = fs::read_symlink("/proc/self/exe", error).parent_path();
    // Not share/workshop64, which under the prefix ~/.local is the user's own folder.
    const fs::path installed = programs.parent_path() / "share/ws64";
    return (exists(programs / name, error) || !exists(installed, error) ? programs : installed) / name;
}

std::optional<fs::path> make_temporary_folder(std::string_view name) {
    std::string pattern = from_environment("TMPDIR", "/tmp") / (std::string(name) + "-XXXXXX");
    if (mkdtemp(pattern.data()) == nullptr) return {};
    return pattern;
}

}  // namespace ws
