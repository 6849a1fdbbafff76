#include "ports/bare/online/download_cache.hpp"

#include <cstdio>
#include <fstream>

#include <gmock/gmock.h>
#include <unistd.h>

#include "ports/bare/online/console_online.hpp"
#include "ports/bare/online/fat_cache_files.hpp"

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
    FatCacheFiles files(card);
    DownloadCache cache(card, files);
    cache.look();
    std::string ids;
    for (int game = 0; game < cache.games(); ++game) ids += cache.name_of(game);
    return ids;
}

TEST(DownloadCache, AnOlderVersionMakesWayAndThenWhatWasPlayedLongestAgo) {
    MemoryDisk disk;
    FatCard card(disk);
    ASSERT_TRUE(card.mount());
    FatCacheFiles files(card);
    DownloadCache cache(card, files);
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

std::vector<Byte> sample(const std::string& name) {
    std::ifstream file(WS_SOURCE_DIR "/tests/samples/" + name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// A console with no network and no games, which has the sample of an online save.
struct Offline final : Sockets, Storage, Games, Output {
    std::unique_ptr<Stream> connect(const std::string& /*host*/, int /*port*/) override { return nullptr; }
    Microseconds now() override { return 0; }

    std::string_view name() const override { return "the card"; }
    std::size_t size() const override { return saves.size(); }
    bool read(std::size_t offset, Block into) override {
        return MemorySource(saves).read(static_cast<std::uint32_t>(offset), into);
    }
    bool write(std::size_t /*offset*/, Bytes /*bytes*/) override { return false; }

    bool start(std::string_view /*id*/, const Profile& /*profile*/, const Screen& /*screen*/) override {
        return false;
    }
    bool tick(const Controls& /*controls*/) override { return false; }
    void stop() override {}
    Game* game() const override { return nullptr; }
    bool is_running() const override { return false; }
    std::span<const Problem> problems() const override { return {}; }

    void print(std::string_view /*line*/) override {}
    void report(const Problem& problem) override { ADD_FAILURE() << problem.message.view(); }

    std::vector<Byte> saves = sample("format-1.online.save");
};

TEST(DownloadCache, TheSamplesOfAFileAndOfTheirOrderStillOpen) {
    MemoryDisk disk;
    FatCard card(disk);
    ASSERT_TRUE(card.mount());
    auto file = card.make_file("cache3.dat", DownloadCache::smallest_file);
    std::vector<Byte> package = sample("format-1.ws64");
    package.resize(DownloadCache::smallest_file, 0x5a);
    ASSERT_TRUE(file && file->write(0, package));
    EXPECT_EQ(listed_after_restart(disk), "workshop64.course");

    FatCacheFiles files(card);
    DownloadCache cache(card, files);
    Offline console;
    ConsoleOnline(console, console, cache).add_games(console, console);
    EXPECT_THAT(cache.order, testing::ElementsAre(0, 1, 2, 4, 5, 3));
}

}  // namespace
}  // namespace ws
