#pragma once

#include <cstdlib>
#include <fstream>

#include "studio/mods/home.hpp"
#include "support/problems.hpp"

namespace ws::worlds {

/// A user's folder, which is removed after the test.
class ScratchHome : public testing::Test {
protected:
    struct Heard final : Output {
        test::Problems problems;
        std::string printed;

        void print(std::string_view line) override { printed.append(line).append("\n"); }
        void report(const Problem& problem) override { problems.report(problem); }
    };

    ~ScratchHome() override { remove_all(root); }

    static std::filesystem::path new_folder() {
        std::string pattern = std::filesystem::temp_directory_path() / "ws64 home XXXXXX";
        return mkdtemp(pattern.data());
    }

    void write(const std::string& place, std::string_view text) const {
        create_directories((root / place).parent_path());
        std::ofstream(root / place, std::ios::binary) << text;
    }

    void write_mod(const std::string& id, const std::string& more = "") const {
        write("mods/" + id + "/mod.cdml", "{format: 1, id: " + id + ", title: T, version: 1, " + more + "}");
    }

    std::unique_ptr<Content> load(const std::vector<std::string>& mods) {
        WorldInfo info;
        for (const std::string& id : mods) info.mods.push_back({id});
        return home.load(info, heard);
    }

    /// The problems since the last call.
    std::string told() { return std::exchange(heard.problems, {}).text(); }

    std::filesystem::path root = new_folder();
    Home home{root, {}};
    Heard heard;
};

}  // namespace ws::worlds
