// An SD card that is mounted, listed, read and written. An input is patches on a blank one.

#include "core/base/byte_stream.hpp"
#include "fuzz/fuzzer.hpp"
#include "ports/bare/online/download_cache.hpp"
#include "ports/bare/online/fat_cache_files.hpp"

namespace ws::fuzz {
namespace {

using fat::sector_bytes;

constexpr std::size_t card_bytes = std::size_t{4400} * sector_bytes;  ///< Just enough for FAT16.

class SparseDisk final : public fat::Disk {
public:
    bool read(fat::Sector first, Block into) override {
        if (!holds(first, into)) return false;
        for (; !into.empty(); into = into.subspan(sector_bytes)) {
            const auto found = sectors_.find(first++);
            std::copy_n((found != sectors_.end() ? found->second : blank).begin(), sector_bytes,
                        into.begin());
        }
        return true;
    }

    bool write(fat::Sector first, Bytes bytes) override {
        require(first != 0, "the boot sector is never written");
        if (!holds(first, bytes)) return false;
        for (; !bytes.empty(); bytes = bytes.subspan(sector_bytes), ++first) {
            if (sectors_.contains(first) || as_text(bytes.first(sector_bytes)) != as_text(blank))
                std::copy_n(bytes.begin(), sector_bytes, sectors_[first].begin());
        }
        return true;
    }

    void patch(std::size_t place, Bytes run) {
        const Block rest =
            Block(sectors_[static_cast<fat::Sector>(place / sector_bytes)]).subspan(place % sector_bytes);
        std::copy_n(run.begin(), std::min(run.size(), rest.size()), rest.begin());
    }

private:
    using SectorBytes = std::array<Byte, sector_bytes>;
    static constexpr SectorBytes blank{};

    static bool holds(fat::Sector first, Bytes bytes) {
        require(bytes.size() % sector_bytes == 0, "a transfer is of whole sectors");
        return std::size_t{first} * sector_bytes + bytes.size() <= card_bytes;
    }

    std::map<fat::Sector, SectorBytes> sectors_;
};

/// Its end before its start, so that a chain is followed again.
bool read_both_ends(const Source& file) {
    std::array<Byte, 600> room{};
    const std::uint32_t size = std::min<std::uint32_t>(file.size(), room.size());
    return file.read(file.size() - size, Block(room).first(size)) && file.read(0, Block(room).first(size)) &&
           room[0] == 'P';
}

void use_card(Bytes input) {
    SparseDisk disk;
    apply_patches(input, [&](std::size_t place, Bytes run) { disk.patch(place, run); });
    FatCard card(disk);
    if (!card.mount()) return;

    FatCacheFiles files(card);
    DownloadCache cache(card, files);
    cache.look();
    for (int game = 0; game < cache.games(); ++game) {
        cache.name_of(game);
        read_both_ends(cache.open(game));
    }
    cache.read({});
    card.find_program("/workshop64/boot.nds", ".nds", read_both_ends);
    card.make_file("new.dat", 1000);

    const Blob saved(1100, 0x5a);
    Blob loaded(saved.size());
    if (card.write(500, saved))
        require(card.read(500, loaded) && loaded == saved, "what was written reads back");
}

void format(SparseDisk& disk, fat::Sector start, bool is_fat32) {
    constexpr std::uint32_t sectors = card_bytes / sector_bytes - 8;
    constexpr std::uint32_t reserved = 2;
    std::array<Byte, sector_bytes> boot{};
    ByteWriter fields(Block(boot).subspan(11));
    fields.u16(sector_bytes);
    fields.u8(is_fat32 ? 8 : 1);  // Sectors in a cluster.
    fields.u16(reserved);
    fields.u8(2);                   // Tables.
    fields.u16(is_fat32 ? 0 : 32);  // Entries in the root.
    fields.u16(sectors);
    fields.u8(0xf8);
    fields.u16(is_fat32 ? 0 : 18);  // Sectors in a table.
    fields.bytes(std::array<Byte, 12>{});
    if (is_fat32) {
        // Sectors in a table, flags, the root's cluster and the summary's sector.
        for (const std::uint32_t field : {5, 0, 2, 1}) fields.u32(field);
        disk.patch(std::size_t{start + 1} * sector_bytes, as_bytes("RRaA"));
        disk.patch(std::size_t{start + reserved} * sector_bytes + 8, as_bytes("\xff\xff\xff\x0f"));
    }
    ByteWriter(Block(boot).last(2)).u16(0xaa55);
    disk.patch(std::size_t{start} * sector_bytes, boot);
    if (start == 0) return;
    boot.fill(0);
    ByteWriter partition(Block(boot).subspan(450));
    for (const std::uint32_t field : {std::uint32_t{0x0c}, start, sectors}) partition.u32(field);
    ByteWriter(Block(boot).last(2)).u16(0xaa55);
    disk.patch(0, boot);
}

Blobs seeds() {
    const Blob blank(card_bytes);
    Blobs all;
    for (const bool is_fat32 : {false, true}) {
        SparseDisk disk;
        const auto keep = [&] {
            Blob image(card_bytes);
            require(disk.read(0, image), "the card can be read");
            all.push_back(patches_between(blank, image));
        };
        format(disk, is_fat32 ? 8 : 0, is_fat32);
        keep();
        FatCard card(disk);
        require(card.mount() && card.size() > 0, "a new card takes saves");
        for (const char* name : {"b.ws64", "a.ws64", "boot.nds"}) card.make_file(name, 5000);
        const Blob package = project_file("tests/samples/format-1.ws64");
        require(card.make_file("cache0.dat", 5000)->write(0, Bytes(package).first(120)), "it takes files");
        keep();
    }
    return all;
}

}  // namespace

std::vector<Parser> parsers() {
    return {{use_card, seeds}};
}

}  // namespace ws::fuzz
