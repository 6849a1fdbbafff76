// Packs an experience folder and writes it as a C++ function, for the build: embed FOLDER FUNCTION OUTPUT.cpp

#include <fmt/core.h>

#include "pack/experience.hpp"
#include "pack/files.hpp"

namespace {

struct StandardError final : ws::Output {
    void print(std::string_view /*line*/) override {}
    void report(const ws::Problem& problem) override {
        const std::string line = fmt::format("{}: {}\n", problem.place.view(), problem.message.view());
        std::fputs(line.c_str(), stderr);
    }
};

}  // namespace

int main(int argument_count, char** arguments) {
    if (argument_count != 4) return 2;
    StandardError output;
    const auto loaded = ws::load_experience(arguments[1], output);
    if (!loaded) return 1;
    std::string source = "#include \"core/base/units.hpp\"\nnamespace ws {\nBytes ";
    source.append(arguments[2]).append("() {\nstatic constexpr Byte bytes[] = {");
    for (const ws::Byte byte : loaded->bytes) source.append(std::to_string(byte)).append(",");
    source.append("};\nreturn bytes;\n}\n}\n");
    return ws::write_file(arguments[3], ws::as_bytes(source), output) ? 0 : 1;
}
