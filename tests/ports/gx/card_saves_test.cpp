// tests/ports/gx/test_dols.py has Dolphin judge what is written. These are the cards that it cannot be given.

#include "ports/gx/gamecube/card_saves.hpp"

#include <fstream>

#include <gmock/gmock.h>

#include "ports/gx/chip.hpp"

namespace ws::gx {
namespace {

using State = CardSaves::State;
using test::Chip;
constexpr std::size_t block = Flash::block_bytes;

std::vector<Byte> slot_of(Byte filler) {
    return std::vector<Byte>(save_slot_bytes, filler);  // NOLINT(modernize-return-braced-init-list)
}

std::vector<Byte> read_slot(CardSaves& saves, int slot) {
    std::vector<Byte> bytes(save_slot_bytes);
    return saves.read(slot * save_slot_bytes, bytes) ? bytes : std::vector<Byte>{};
}

TEST(CardSaves, APowerCutAtAnyWriteLeavesTheOtherGameAndACardThatWorks) {
    for (int writes = 0; writes <= CardSaves::slots + 2; ++writes) {
        Chip chip;
        chip.power_lasts = writes;
        EXPECT_EQ(CardSaves(chip).mount() == State::ready, writes == CardSaves::slots + 2);
        chip.power_lasts = 1000;
        CardSaves saves(chip);
        ASSERT_EQ(saves.mount(), State::ready);
        ASSERT_TRUE(saves.write(14 * save_slot_bytes, slot_of(7)));

        chip.writes = 0;
        CardSaves restarted(chip);
        ASSERT_EQ(restarted.mount(), State::ready);
        EXPECT_EQ(chip.writes, 0);
        EXPECT_TRUE(read_slot(restarted, 14) == slot_of(7));
        EXPECT_TRUE(read_slot(restarted, 13) != slot_of(7));
        EXPECT_EQ(std::count(&chip.bytes[5 * block], &chip.bytes[8 * block], 0x5a), 3 * block);
        EXPECT_EQ(chip.bytes[block], 'G');
        EXPECT_EQ(chip.bytes[2 * block], 'G');
    }
}

TEST(CardSaves, TheSampleStillOpens) {
    const auto read_sample = [](const char* path, std::vector<Byte>& bytes) {
        return std::ifstream(path, std::ios::binary)
            .read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))
            .good();
    };
    std::vector<Byte> slot(save_slot_bytes);
    Chip chip;
    ASSERT_TRUE(read_sample(WS_SOURCE_DIR "/tests/samples/format-1.save", slot));
    ASSERT_TRUE(read_sample(WS_SOURCE_DIR "/tests/samples/format-1.card", chip.bytes));
    CardSaves saves(chip);
    ASSERT_EQ(saves.mount(), State::ready);
    EXPECT_EQ(chip.writes, 0);
    EXPECT_TRUE(read_slot(saves, 2) == slot);
}

TEST(CardSaves, NothingIsWrittenToACardThatIsFullOrDamaged) {
    const auto expect_untouched = [](Chip chip, std::initializer_list<std::size_t> flipped, State state) {
        for (const std::size_t at : flipped) chip.bytes[at] ^= 1;
        CardSaves saves(chip);
        EXPECT_EQ(saves.mount(), state);
        EXPECT_EQ(saves.size(), 0U);
        EXPECT_FALSE(saves.write(0, slot_of(1)));
        EXPECT_EQ(chip.writes, 0);
    };
    expect_untouched(Chip(45), {}, State::full);
    expect_untouched(Chip(), {9}, State::damaged);
    expect_untouched(Chip(), {block + 9, 2 * block + 9}, State::damaged);
    expect_untouched(Chip(), {3 * block + 99, 4 * block + 99}, State::damaged);
}

TEST(CardSaves, AChainThatLeadsIntoTheDirectoryIsNotFollowed) {
    Chip chip;
    ASSERT_EQ(CardSaves(chip).mount(), State::ready);
    chip.set(4 * block + 2 * 9, 1);
    chip.seal(4 * block + 4, 0x1ffc, 4 * block);
    EXPECT_EQ(CardSaves(chip).mount(), State::damaged);
}

TEST(CardSaves, BlocksThatAnOlderTableCallsFreeAreNotTakenFromAnotherGame) {
    Chip chip;
    for (int each = 5; each < 8; ++each) chip.set(4 * block + 2 * each, 0);
    chip.set(4 * block + 6, 59);
    chip.seal(4 * block + 4, 0x1ffc, 4 * block);
    chip.bytes[3 * block + 99] ^= 1;
    EXPECT_EQ(CardSaves(chip).mount(), State::damaged);
    EXPECT_EQ(chip.writes, 0);
}

TEST(CardSaves, AnotherCardIsLeftAloneAndTheFirstCanComeBack) {
    Chip chip;
    CardSaves saves(chip);
    ASSERT_EQ(saves.mount(), State::ready);
    const Chip first = std::exchange(chip, Chip(20));
    chip.is_same = false;
    EXPECT_TRUE(read_slot(saves, 0).empty());
    EXPECT_FALSE(saves.write(0, slot_of(1)));
    EXPECT_EQ(chip.writes, 0);
    chip = first;
    EXPECT_TRUE(read_slot(saves, 0) == slot_of(0));
    EXPECT_TRUE(saves.write(0, slot_of(1)));
}

}  // namespace
}  // namespace ws::gx
