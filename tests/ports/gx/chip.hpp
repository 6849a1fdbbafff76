#pragma once

#include <vector>

#include "ports/gx/gamecube/card_saves.hpp"

namespace ws::gx::test {

/// A formatted card of 59 blocks, in which another game has the first `taken`.
class Chip final : public Flash {
public:
    static constexpr std::size_t block = block_bytes;

    explicit Chip(int taken = 3) {
        std::fill(bytes.begin() + 3 * block, bytes.begin() + 5 * block, 0);
        std::fill_n(bytes.begin() + 5 * block, taken * block, 0x5a);
        set(0, taken);  // Its serial number.
        set(0x22, 4);
        for (const std::size_t directory : {block, 2 * block}) {
            set(directory, 'G' << 8 | 'M');
            set(directory + 0x36, 5);
            set(directory + 0x38, taken);
            set(directory + 0x1ffa, 0x7fff);  // The next one wraps round.
            const std::size_t table = directory + 2 * block;
            set(table + 6, 59 - taken);
            for (int each = 5; each < 5 + taken; ++each)
                set(table + 2 * each, each < 4 + taken ? each + 1 : 0xffff);
        }
        seal_all();
    }

    int count_blocks() override { return is_same = true, 64; }
    bool is_same_card() override { return is_same; }

    bool read(std::size_t address, Block into) override {
        std::copy_n(&bytes[address], into.size(), into.begin());
        return true;
    }

    /// The power fails half way through a block.
    bool replace(int number, Bytes pages) override {
        if (++writes > power_lasts + 1) return false;
        std::fill_n(&bytes[number * block], block, 0xff);
        std::copy_n(pages.begin(), writes > power_lasts ? pages.size() / 2 : pages.size(),
                    &bytes[number * block]);
        return writes <= power_lasts;
    }

    void set(std::size_t at, int value) {
        bytes[at] = static_cast<Byte>(value >> 8);
        bytes[at + 1] = static_cast<Byte>(value);
    }

    void seal(std::size_t first, std::size_t count, std::size_t at) {
        int sum = 0;
        for (std::size_t each = first; each < first + count; each += 2)
            sum += bytes[each] << 8 | bytes[each + 1];
        set(at, (sum & 0xffff) % 0xffff);
        set(at + 2, ((-sum - static_cast<int>(count / 2)) & 0xffff) % 0xffff);
    }

    void seal_all() {
        seal(0, 0x1fc, 0x1fc);
        for (const std::size_t directory : {block, 2 * block}) {
            seal(directory, 0x1ffc, directory + 0x1ffc);
            seal(directory + 2 * block + 4, 0x1ffc, directory + 2 * block);
        }
    }

    std::vector<Byte> bytes = std::vector<Byte>(64 * block, 0xff);
    bool is_same = true;
    int writes = 0;
    int power_lasts = 1000;
};

}  // namespace ws::gx::test
