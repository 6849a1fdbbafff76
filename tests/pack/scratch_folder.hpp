#pragma once

#include <cstdlib>
#include <fstream>
#include <memory>

#include "core/package/opened.hpp"
#include "pack/import.hpp"
#include "pack/png.hpp"

namespace ws::test {

/// An experience folder with a manifest and the scene "main", which is removed after the test.
class ScratchFolder : public testing::Test {
protected:
    ScratchFolder() {
        std::string pattern = std::filesystem::temp_directory_path() / "ws64-test-XXXXXX";
        root = mkdtemp(pattern.data());
        write("experience.lua");
        write("scenes/main.lua");
    }
    ~ScratchFolder() override { remove_all(root); }

    void write(const std::string& place, std::string_view text = "return {}") const {
        create_directories((root / place).parent_path());
        std::ofstream(root / place, std::ios::binary) << text;
    }

    void write_png(const std::string& place) const {
        write(place, as_text(encode_png(std::array<std::uint32_t, 2>{0xff0000, 0x0000ff}, 2, 1)));
    }

    /// Goes all the way: lists, imports, packs, opens and loads "main" into `game`.
    testing::AssertionResult packs(UpAxis up = UpAxis::y) {
        problems.all.clear();
        const auto files = list_folder(root, problems);
        auto logic = files ? import_logic(*files, problems) : std::nullopt;
        const auto assets = files ? import_assets(*files, up, memo, problems) : std::nullopt;
        if (!logic || !assets) return testing::AssertionFailure() << problems.text();
        model_textures = assets->model_textures;
        logic->insert(logic->end(), assets->entries.begin(), assets->entries.end());
        game = std::make_unique<Opened>(*logic);
        EXPECT_TRUE(game->load()) << "the reader refused what was imported: " << game->problems.text();
        return testing::AssertionSuccess();
    }

    testing::AssertionResult is_refused(ProblemId id, std::initializer_list<std::string_view> words) {
        if (packs()) return testing::AssertionFailure() << "it packed";
        return reported(problems, id, words);
    }

    std::filesystem::path root;
    Problems problems;
    PackMemo memo;
    std::map<std::string, std::vector<std::string>> model_textures;
    std::unique_ptr<Opened> game;
};

}  // namespace ws::test
