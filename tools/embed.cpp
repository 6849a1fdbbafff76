// Packs experience folders and writes them as C++, for the build: embed OUTPUT.cpp FOLDER...

#include <fmt/core.h>

#include "pack/experience.hpp"
#include "pack/files.hpp"

namespace {

struct StandardError final : ws::Output {
    const char* folder = "";

    void print(std::string_view /*line*/) override {}
    void report(const ws::Problem& problem) override {
        const std::string line =
            fmt::format("{}/{}: {}\n", folder, problem.place.view(), problem.message.view());
        std::fputs(line.c_str(), stderr);
    }
};

}  // namespace

int main(int argument_count, char** arguments) {
    if (argument_count < 3) return 2;
    StandardError output;
    std::string source =
        "#include \"core/base/units.hpp\"\nnamespace ws {\nstd::span<const Bytes> built_in_packages() {\n";
    std::string names;
    for (int place = 2; place < argument_count; ++place) {
        output.folder = arguments[place];
        const auto loaded = ws::load_experience(arguments[place], output);
        if (!loaded) return 1;
        source += fmt::format("static constexpr Byte package_{}[] = {{", place);
        for (const ws::Byte byte : loaded->bytes) source.append(std::to_string(byte)).append(",");
        source += "};\n";
        names += fmt::format("package_{},", place);
    }
    source += fmt::format("static constexpr Bytes all[] = {{{}}};\nreturn all;\n}}\n}}\n", names);
    return ws::write_file(arguments[1], ws::as_bytes(source), output) ? 0 : 1;
}
