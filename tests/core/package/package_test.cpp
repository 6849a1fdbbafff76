#include <random>

#include "core/base/byte_stream.hpp"
#include "core/base/version.hpp"
#include "core/package/format.hpp"
#include "opened.hpp"

namespace ws::test {
namespace {

using Names = std::vector<std::string>;

std::vector<PackEntry> game() {
    std::vector<PackEntry> entries{
        text_entry(EntryKind::texture, "wood", std::string(900, 'w')),
        text_entry(EntryKind::server_script, "util", "return 'util'"),
        text_entry(EntryKind::scene, "main"),
        text_entry(EntryKind::scene, "cave"),
        text_entry(EntryKind::client_script, "empty", ""),
        text_entry(EntryKind::manifest, "experience", "return {id = 'test.game'}"),
    };
    entries[0].scenes = Names{"main"};
    return entries;
}

std::vector<Byte> game_file() {
    return write_package({"test.game", 3, 1}, game());
}

/// As someone who crafts a file would.
void reseal(Block file) {
    const std::size_t index_size = ByteReader(file.subspan(112)).u32();
    if (index_size > file.size() - format::header_bytes) return;
    ByteWriter(file.subspan(format::seal_offset))
        .bytes(format::seal(file.first(format::seal_offset), file.subspan(format::header_bytes, index_size)));
}

TEST(Package, GivesBackWhatWasWritten) {
    Opened opened(game());
    ASSERT_TRUE(opened.verify()) << opened.problems.text();
    const PackageHeader& header = opened.package.header();
    EXPECT_EQ(std::tuple(header.id, header.version, header.api, header.format),
              std::tuple("test.game", 3, 1, 1));
    for (const PackEntry& entry : game())
        EXPECT_EQ(opened.text(entry.kind, entry.name), as_text(entry.bytes));
}

TEST(Package, IsTheSameBytesWhateverTheOrderOfItsEntries) {
    std::vector<PackEntry> reversed = game();
    std::reverse(reversed.begin(), reversed.end());
    EXPECT_EQ(Opened(reversed).file, game_file());
}

TEST(Package, StoresLogicFirstTwinsOnceAndCompressesOnlyWhereItHelps) {
    const Opened opened(game());
    const auto entry = [&](EntryKind kind, const char* name) {
        return opened.package.entry(opened.package.find(kind, name));
    };
    const Entry wood = entry(EntryKind::texture, "wood");
    EXPECT_EQ(wood.offset + wood.stored_size, opened.file.size());
    EXPECT_EQ(entry(EntryKind::scene, "main").offset, entry(EntryKind::scene, "cave").offset);
    EXPECT_LT(wood.stored_size, 30U);
    EXPECT_FALSE(entry(EntryKind::scene, "main").compressed);
}

TEST(Package, FindsOnlyTheExactNameAndSuggestsANearOne) {
    const Opened opened(game());
    EXPECT_EQ(opened.package.find(EntryKind::server_script, "Util"), EntryId::none);
    EXPECT_EQ(opened.package.find(EntryKind::client_script, "util"), EntryId::none);
    EXPECT_EQ(opened.package.find(EntryKind::texture, "zebra"), EntryId::none);
    EXPECT_EQ(opened.package.hint(EntryKind::server_script, "Util").view(), " (did you mean 'util'?)");
}

TEST(Package, NamesEntriesByTheirFiles) {
    EXPECT_EQ(path_of(EntryKind::manifest, manifest_name).view(), "experience.lua");
    EXPECT_EQ(path_of(EntryKind::shared_script, "lib/util").view(), "scripts/shared/lib/util.lua");
    EXPECT_EQ(path_of(EntryKind::shapes, "crate").view(), "models/crate.obj");
}

TEST(Package, OpensTheLargestIndexInItsStatedMemoryWithABitForEachScene) {
    const auto name = [](int number) { return std::string(59, 'n') + std::to_string(1000 + number); };
    std::vector<PackEntry> entries;
    for (int number = 0; number < limits::entries / 2; ++number) {
        entries.push_back(text_entry(EntryKind::scene, name(number)));
        entries.push_back({EntryKind::texture, name(number), {}, Names{name(number)}});
    }
    const Opened opened(entries);
    ASSERT_TRUE(opened.is_open) << opened.problems.text();
    const EntryId texture = opened.package.find(EntryKind::texture, name(300));
    for (int number = 0; number < limits::entries / 2; ++number) {
        const EntryId scene = opened.package.find(EntryKind::scene, name(number));
        ASSERT_EQ(opened.package.scene_needs(scene, texture), number == 300);
    }
}

TEST(Package, KeepsItsContentHashWhenABlobIsLeftOut) {
    std::vector<PackEntry> entries = game();
    entries[1].left_out = true;
    Opened stripped(entries);
    EXPECT_TRUE(stripped.verify());
    EXPECT_EQ(stripped.package.header().content_hash, Opened(game()).package.header().content_hash);
    EXPECT_EQ(as_text(stripped.file).find("'util'"), std::string_view::npos);
    EXPECT_EQ(stripped.text(EntryKind::server_script, "util"), "unreadable");
    EXPECT_TRUE(
        reported(stripped.problems, ProblemId::missing_file, {"scripts/server/util.lua was left out"}));
}

TEST(Package, ChangesItsContentHashWithItsIdentityOrAnyEntry) {
    std::vector<std::vector<PackEntry>> changed(4, game());
    changed[0][1].kind = EntryKind::shared_script;
    changed[1][1].name = "utils";
    changed[2][1].bytes.back() = '"';
    changed[3][0].scenes = Names{"cave"};
    const Digest original = Opened(game()).package.header().content_hash;
    for (const auto& entries : changed) EXPECT_NE(Opened(entries).package.header().content_hash, original);
    for (const PackageInfo& info : {PackageInfo{"other", 3, 1}, {"test.game", 4, 1}, {"test.game", 3, 0}}) {
        EXPECT_NE(Opened(write_package(info, game())).package.header().content_hash, original);
    }
}

TEST(Package, SkipsUnknownKindsAndOtherVariants) {
    Opened opened({text_entry(EntryKind::scene, "main"),
                   text_entry(static_cast<EntryKind>(200), "hologram"),
                   {.kind = EntryKind::texture, .name = "wood", .bytes = {1, 2}, .variant = Variant::ds},
                   {.kind = EntryKind::model, .name = "crate", .variant = static_cast<Variant>(77)}});
    EXPECT_TRUE(opened.verify() && opened.load()) << opened.problems.text();
    EXPECT_EQ(opened.package.find(EntryKind::texture, "wood"), EntryId::none);
}

TEST(Package, AsksForAnUpdateForANewerApiOrFormat) {
    const Opened newer_api(write_package({"test.game", 1, api_version + 1}, game()));
    EXPECT_TRUE(
        reported(newer_api.problems, ProblemId::update_required, {"game.ws64: update required", "API"}));
    const Opened newer_format(std::vector<Byte>{'W', 'S', '6', '4', package_format_version + 1, 0});
    EXPECT_TRUE(reported(newer_format.problems, ProblemId::update_required, {"update required", "format"}));
}

TEST(Package, RefusesEveryTruncationAndAnyExtraByte) {
    std::vector<Byte> file = game_file();
    for (std::size_t size = 0; size < file.size(); ++size) {
        const Opened opened(std::vector<Byte>(file.data(), file.data() + size));
        ASSERT_FALSE(opened.is_open);
        ASSERT_EQ(opened.arena.used(), 0U);
        ASSERT_TRUE(size < 4
                        ? reported(opened.problems, ProblemId::not_a_package, {"game.ws64"})
                        : reported(opened.problems, ProblemId::damaged_package, {"game.ws64", "truncated"}));
    }
    file.push_back(0);
    EXPECT_TRUE(reported(Opened(file).problems, ProblemId::damaged_package, {"follow its end"}));
}

TEST(Package, NoticesEveryFlippedBit) {
    Opened opened(game());
    for (std::size_t bit = 0; bit < opened.file.size() * 8; ++bit) {
        opened.file[bit / 8] ^= static_cast<Byte>(1 << bit % 8);
        opened.arena.rewind(0);
        opened.problems.all.clear();
        opened.is_open = opened.package.open(opened.source, "game.ws64", opened.arena, opened.problems);
        ASSERT_FALSE(opened.verify()) << "byte " << bit / 8;
        ASSERT_EQ(opened.problems.all.at(0).place.view(), "game.ws64");
        opened.file[bit / 8] ^= static_cast<Byte>(1 << bit % 8);
    }
}

TEST(Package, NamesTheFileThatADamagedBlobHolds) {
    Opened opened(game());
    opened.file.back() ^= 1;
    EXPECT_FALSE(opened.verify());
    EXPECT_TRUE(reported(opened.problems, ProblemId::damaged_package, {"game.ws64", "textures/wood.png"}));
}

TEST(Package, RefusesBadNamesUnderValidHashes) {
    for (const std::string& name :
         Names{"", "../up", "/root", "a//b", "a/", ".hidden", "a\\b", "a\nb", "\xff", "\xc0\xaf",
               "\xed\xa0\x80", "cut\xc3", std::string(64, 'n')}) {
        const Opened opened({text_entry(EntryKind::scene, name)});
        EXPECT_TRUE(reported(opened.problems, ProblemId::damaged_package, {"name is not valid"})) << name;
    }
    EXPECT_TRUE(Opened({text_entry(EntryKind::scene, "höhle 2/洞.v1 🙂")}).is_open);
    EXPECT_FALSE(Opened(write_package({"a\tb", 1, 1}, game())).is_open);
}

TEST(Package, RefusesTwinsAndExcessUnderValidHashes) {
    const Opened twins({text_entry(EntryKind::scene, "main"), text_entry(EntryKind::scene, "main", "other")});
    EXPECT_TRUE(reported(twins.problems, ProblemId::damaged_package, {"scenes/main.lua is listed twice"}));
    const Opened long_script(
        {text_entry(EntryKind::scene, "main", std::string(limits::logic_file_bytes + 1, ' '))});
    EXPECT_TRUE(reported(long_script.problems, ProblemId::damaged_package, {"impossible size"}));

    std::vector<PackEntry> many;
    for (int number = 0; number <= limits::entries; ++number)
        many.push_back({EntryKind::texture, std::to_string(number)});
    EXPECT_TRUE(reported(Opened(many).problems, ProblemId::damaged_package, {"1025 entries"}));
    many.resize(33);
    for (PackEntry& entry : many) entry.bytes.resize(Package::largest_blob);
    EXPECT_TRUE(reported(Opened(many).problems, ProblemId::over_budget, {"unpacks to"}));
}

TEST(Package, NeverGivesOtherContentFromAResealedFile) {
    std::mt19937 random(1);
    int refused = 0;
    for (int round = 0; round < 3000; ++round) {
        std::vector<Byte> file = game_file();
        for (auto changes = 1 + random() % 3; changes > 0; --changes) {
            file[random() % file.size()] = static_cast<Byte>(random() % 2 == 0 ? random() : random() % 3);
        }
        reseal(file);
        Opened opened(file);
        if (!opened.verify()) {
            ASSERT_FALSE(opened.problems.all.empty());
            ++refused;
            continue;
        }
        for (const PackEntry& entry : game())
            ASSERT_EQ(opened.text(entry.kind, entry.name), as_text(entry.bytes));
    }
    EXPECT_GT(refused, 2000);
}

}  // namespace
}  // namespace ws::test
