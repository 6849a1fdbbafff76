#include <set>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "pack/experience.hpp"
#include "pack/files.hpp"
#include "pack/names.hpp"
#include "studio/rehearsal/playtest.hpp"

namespace ws {
namespace {

struct Tally {
    int passed = 0;
    int failed = 0;
};

std::set<std::filesystem::path> list_tests(const std::filesystem::path& folder) {
    std::set<std::filesystem::path> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder / "tests", error)) {
        const std::string name = entry.path().filename();
        if (!name.starts_with('.') && extension_of(name) == ".lua") files.insert(entry.path());
    }
    return files;
}

void run_file(const Experience& experience, const std::filesystem::path& file, Tick latency, Tally& tally) {
    const std::string path = "tests/" + file.filename().string();
    Terminal quiet({.shows_prints = false});
    const auto source = read_file(file, limits::logic_file_bytes, quiet, path);
    Playtest listing(experience, latency, quiet);
    if (!source || !listing.load(as_text(*source), path)) {
        fmt::print("FAIL {}\n", path);
        ++tally.failed;
        return;
    }
    for (std::size_t place = 0; place < listing.case_names().size(); ++place) {
        Terminal terminal;
        Playtest playtest(experience, latency, terminal);
        const bool passed = playtest.load(as_text(*source), path) && playtest.run_case(place);
        fmt::print("{} {}: {}\n", passed ? "ok  " : "FAIL", path, listing.case_names()[place]);
        ++(passed ? tally.passed : tally.failed);
    }
}

}  // namespace

ExitStatus test_command(const std::string& folder, Tick latency) {
    std::error_code error;
    if (std::filesystem::is_regular_file(folder, error))
        return refuse_usage("test takes a folder: playtests are never packed");
    Terminal terminal;
    const auto loaded = load_experience(folder, terminal);
    if (!loaded) return terminal.status();
    Tally tally;
    for (const std::filesystem::path& file : list_tests(folder))
        run_file(loaded->experience, file, latency, tally);
    fmt::print("{} passed, {} failed\n", tally.passed, tally.failed);
    return tally.failed == 0 ? ExitStatus::success : ExitStatus::bad_content;
}

}  // namespace ws
