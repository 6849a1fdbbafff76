#include "ports/bare/online/download_cache.hpp"

#include <cstdio>
#include <fstream>

#include <gmock/gmock.h>
#include <unistd.h>

namespace ws {
namespace {

/// A card that dosfstools has formatted.
struct MemoryDisk final : fat::Disk {
    MemoryDisk() {
        const std::string path = testing::TempDir() + "cache" + std::to_string(getpid());
        const std::string command =
            "PATH=$PATH:/usr/sbin mkfs.fat -C -F 16 -s 1 " + path + " 4096 >/dev/null";
        EXPECT_EQ(std::system(command.c_str()), 0);  // NOLINT(bugprone-command-processor)
        std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
        std::remove(path.c_str());
    }

    bool read(fat::Sector first, Block into) override {
        std::copy_n(&bytes[std::size_t{first} * fat::sector_bytes], into.size(), into.begin());
        return true;
    }

    bool write(fat::Sector first, Bytes from) override {
        if (writes_left-- <= 0) return false;
        std::copy(from.begin(), from.end(), &bytes[std::size_t{first} * fat::sector_bytes]);
        return true;
    }

    std::vector<Byte> bytes = std::vector<Byte>(4 << 20);
    int writes_left = 1'000'000;
};

/// As much of a header as the cache reads. `version` stands for its content hash.
void keep(DownloadCache& cache, char id, Byte version) {
    std::vector<Byte> package{'W', 'S', '6', '4'};
    package.resize(0x800);
    package[16] = 1;
    package[17] = id;
    package[80] = version;
    package[117] = 8;
    cache.keep(MemorySource(package));
}

std::string listed_after_restart(MemoryDisk& disk) {
    FatCard card(disk);
    EXPECT_TRUE(card.mount());
    DownloadCache cache(card);
    cache.look();
    std::string ids;
    for (int game = 0; game < cache.games(); ++game) ids += cache.name_of(game);
    return ids;
}

TEST(DownloadCache, AnOlderVersionMakesWayAndThenWhatWasPlayedLongestAgo) {
    MemoryDisk disk;
    FatCard card(disk);
    ASSERT_TRUE(card.mount());
    DownloadCache cache(card);
    for (const char id : std::string("abcdef")) keep(cache, id, id);
    keep(cache, 'b', 2);
    EXPECT_TRUE(cache.read({'b'}).empty());
    EXPECT_EQ(cache.read({'a'}).size(), 0x800U);
    keep(cache, 'g', 'g');
    EXPECT_EQ(listed_after_restart(disk), "abgdef");

    disk.writes_left = 2;
    keep(cache, 'h', 'h');
    EXPECT_EQ(listed_after_restart(disk), "abgef");
}

}  // namespace
}  // namespace ws
