#include <gtest/gtest.h>

#include "support/play.hpp"

namespace ws::test {
namespace {

/// 32 KB of battery-backed memory that starts out as noise, and loses power after `budget` more bytes.
struct Sram final : Storage {
    std::vector<Byte> bytes = std::vector<Byte>(std::size_t{32} * 1024, 0xa5);
    std::size_t budget = ~std::size_t{0};
    std::size_t last_offset = 0;

    std::string_view name() const override { return "sram"; }
    std::size_t size() const override { return bytes.size(); }
    bool read(std::size_t offset, Block into) override {
        std::copy_n(bytes.data() + offset, into.size(), into.begin());
        return is_readable;
    }
    bool write(std::size_t offset, Bytes data) override {
        const std::size_t count = std::min(budget, data.size());
        std::copy_n(data.begin(), count, bytes.data() + offset);
        budget -= count;
        last_offset = offset;
        return count == data.size();
    }

    bool is_readable = true;
    Problems problems;

    bool store(std::string_view game, std::string_view value) {
        SaveData save;
        return set_saved_value(save, "key", as_bytes(value)) && store_save(*this, {game, 0}, save, problems);
    }
    std::string load(std::string_view game) {
        SaveData save;
        load_save(*this, {game, 0}, save, problems);
        return std::string(as_text(saved_value(save, "key")));
    }
};

TEST(SaveBank, APowerCutAtAnyByteLeavesTheOldSaveOrTheNewAndIsReported) {
    Sram before;
    ASSERT_TRUE(before.store("game", "older") && before.store("game", "old") &&
                before.store("other", "kept"));
    for (std::size_t bytes = 0; bytes <= save_slot_bytes; ++bytes) {
        Sram sram = before;
        sram.budget = bytes;
        const bool stored = sram.store("game", "new");
        ASSERT_EQ(stored, bytes == save_slot_bytes);
        ASSERT_EQ(sram.problems.has(ProblemId::unwritable_file), !stored);
        const std::string loaded = sram.load("game");
        ASSERT_TRUE(loaded == "new" || (loaded == "old" && !stored)) << bytes;
        ASSERT_EQ(sram.load("other"), "kept");
    }
}

TEST(SaveBank, ASaveThatCouldNotBeReadIsNotReplacedByAFreshOne) {
    Sram sram;
    ASSERT_TRUE(sram.store("game", "long played"));
    SaveData fresh;
    sram.is_readable = false;
    load_save(sram, {"game", 0}, fresh, sram.problems);
    sram.is_readable = true;
    EXPECT_FALSE(store_save(sram, {"game", 0}, fresh, sram.problems));
    EXPECT_EQ(sram.load("game"), "long played");
}

TEST(SaveBank, AZeroedNewestSlotLeavesTheSaveBefore) {
    Sram sram;
    ASSERT_TRUE(sram.store("game", "old") && sram.store("game", "new"));
    std::fill_n(sram.bytes.data() + sram.last_offset, save_slot_bytes, 0);
    EXPECT_EQ(sram.load("game"), "old");
}

TEST(SaveBank, FourteenGamesShareThirtyTwoKilobytesAndNoneIsEverEvicted) {
    Sram sram;
    for (int round = 0; round < 3; ++round) {
        for (int game = 0; game < 14; ++game)
            ASSERT_TRUE(sram.store(std::to_string(game), std::to_string(game + round)));
    }
    EXPECT_FALSE(sram.store("one too many", "x"));
    for (int game = 0; game < 14; ++game)
        EXPECT_EQ(sram.load(std::to_string(game)), std::to_string(game + 2));
    EXPECT_TRUE(sram.store("0", "still writable"));
}

TEST(SaveBank, AValueThatIsSetIsFoundWhateverEntriesTheSaveHad) {
    using namespace std::literals;
    for (const std::string_view entries : {"\3key\0\0"sv, "\3key\1\0a\3key\1\0b"sv, "\4gone\xff\0a"sv}) {
        Sram sram;
        SaveData forged{.size = entries.size()};
        std::copy(entries.begin(), entries.end(), forged.bytes.begin());
        ASSERT_TRUE(store_save(sram, {"game", 0}, forged, sram.problems));
        SaveData save;
        load_save(sram, {"game", 0}, save, sram.problems);
        EXPECT_FALSE(save.changed);
        ASSERT_TRUE(set_saved_value(save, "key", as_bytes("new")));
        EXPECT_EQ(as_text(saved_value(save, "key")), "new");
    }
}

TEST(SaveBank, SaysSoWhenNoSequenceNumberIsLeft) {
    constexpr std::size_t sequence_at = 6;
    constexpr std::size_t checksum_bytes = 16;
    Sram sram;
    ASSERT_TRUE(sram.store("game", "old"));
    const Block slot = Block(sram.bytes).subspan(sram.last_offset, save_slot_bytes);
    ByteWriter(slot.subspan(sequence_at)).u32(0xffffffff);
    std::copy_n(blake2s(slot.first(slot.size() - checksum_bytes)).begin(), checksum_bytes,
                slot.end() - checksum_bytes);
    EXPECT_FALSE(sram.store("game", "new"));
    EXPECT_TRUE(sram.problems.has(ProblemId::unwritable_file));
    EXPECT_EQ(sram.load("game"), "old");
}

TEST(Save, OutlivesTheSessionAndAnUpdateAndIsWritableInPlayerLeft) {
    Sram sram;
    const auto visit = [&sram](int version) {
        Play play({{"experience.lua", "return {id = 'a', title = 'A', api = 1, start = 'start', version = " +
                                          std::to_string(version) + "}"},
                   {"server", R"(
            session.player_joined:connect(function(player)
                local bag = player.save:get("bag", {})
                print(player.save.version, player.save:get("visits", 0), bag.home, bag[1])
                player.save:set("bag", {home = vec(1, 2, 3), "key"})
            end)
            session.player_left:connect(function(player) player.save:set("visits", player.save:get("visits", 0) + 1) end))"}},
                  {.saves = &sram});
        play.tick().game->session().finish();
        return play.log();
    };
    EXPECT_EQ(visit(1), "nil\t0\tnil\tnil\n");
    EXPECT_EQ(visit(2), "1\t1\tvec(1, 2, 3)\tkey\n");
    EXPECT_EQ(visit(2), "2\t2\tvec(1, 2, 3)\tkey\n");
}

TEST(Save, SaysFalseWhenFullAndRefusesHandles) {
    EXPECT_EQ(log_of({{"server", R"(
        local player = session.player_joined:wait()
        local save = player.save
        print(save:set("a", ("x"):rep(1500)), save:set("b", ("y"):rep(1500)), save:set("a", ("z"):rep(9000)), #save:get("a"), save:get("b"))
        print(save:set("a", nil), save:set("b", ("y"):rep(1500)), (pcall(save.set, save, "p", player))))"}}),
              "true\tfalse\tfalse\t1500\tnil\ntrue\ttrue\tfalse\n");
}

}  // namespace
}  // namespace ws::test
