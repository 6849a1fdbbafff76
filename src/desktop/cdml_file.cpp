#include "desktop/cdml_file.hpp"

#include <fmt/core.h>

#include "pack/files.hpp"

namespace ws {

std::string place_in(const std::filesystem::path& path, cdml::Position position) {
    return fmt::format("{}:{}:{}", path.native(), position.line, position.column);
}

std::optional<cdml::Reading> read_cdml(const std::filesystem::path& path, Reporter& reporter,
                                       const cdml::ReadOptions& options) {
    const auto bytes = read_file(path, std::size_t{8} << 20, reporter);
    if (!bytes) return {};
    try {
        return cdml::read(as_text(*bytes), options);
    } catch (const cdml::Error& error) {
        reporter.error(ProblemId::syntax_error, place_in(path, error.position), {error.what()});
        return {};
    }
}

}  // namespace ws
