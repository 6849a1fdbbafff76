#include "ports/bare/fat_volume.hpp"

#include <bit>
#include <utility>

#include "core/base/byte_stream.hpp"

namespace ws::fat {
namespace {

constexpr std::size_t boot_fields_at = 11;
constexpr std::size_t partitions_at = 446;
constexpr std::size_t partition_bytes = 16;
constexpr std::size_t signature_at = 510;
constexpr std::uint16_t boot_signature = 0xaa55;

constexpr std::uint32_t entry_bytes = 32;
constexpr std::uint32_t fewest_fat16_clusters = 4085;
constexpr std::uint32_t end_marks = 8;  ///< The highest links all end a chain. The one below them is bad.
constexpr std::uint32_t tables_differ = 1 << 7;

constexpr std::string_view summary_mark = "RRaA";
constexpr std::uint32_t free_count_at = 488;
constexpr std::uint32_t unknown_count = 0xffffffff;

ByteReader fields_at(Bytes bytes, std::size_t offset) {
    return ByteReader(bytes.subspan(offset));
}

}  // namespace

bool Volume::load(Cache& cache, Sector sector) {
    if (cache.sector == sector) return true;
    cache.sector = disk_->read(sector, cache.bytes) ? std::optional(sector) : std::nullopt;
    return cache.sector.has_value();
}

bool Volume::mount_at(Sector start, std::uint32_t most_sectors) {
    if (!load(cache_, start) || fields_at(cache_.bytes, signature_at).u16() != boot_signature) return false;
    ByteReader fields = fields_at(cache_.bytes, boot_fields_at);
    const std::uint32_t bytes_per_sector = fields.u16();
    cluster_sectors_ = fields.u8();
    const std::uint32_t reserved = fields.u16();
    table_count_ = fields.u8();
    const std::uint32_t root_entries = fields.u16();
    const std::uint32_t short_total = fields.u16();
    fields.u8();  // The kind of medium.
    const std::uint32_t short_table = fields.u16();
    fields.bytes(8);  // Tracks, heads and hidden sectors.
    const std::uint32_t long_total = fields.u32();
    const std::uint32_t total = short_total != 0 ? short_total : long_total;

    table_sectors_ = short_table;
    only_table_ = {};
    summary_ = root_cluster_ = 0;
    if (short_table == 0) {
        table_sectors_ = fields.u32();
        if (const std::uint32_t flags = fields.u16(); (flags & tables_differ) != 0) only_table_ = flags & 15;
        const std::uint32_t version = fields.u16();
        root_cluster_ = fields.u32();
        if (const Sector summary = fields.u16(); summary != 0 && summary < reserved)
            summary_ = start + summary;
        if (version != 0 || root_cluster_ == 0) return false;
    }

    const Wide before_data = reserved + Wide{table_count_} * table_sectors_ +
                             (root_entries * entry_bytes + sector_bytes - 1) / sector_bytes;
    if (bytes_per_sector != sector_bytes || !std::has_single_bit(cluster_sectors_) || reserved == 0 ||
        only_table_.value_or(0) >= table_count_ || (root_entries == 0) != is_fat32() ||
        before_data >= total || total > most_sectors || total > ~start)
        return false;
    tables_ = start + reserved;
    data_ = start + static_cast<Sector>(before_data);
    clusters_ = (start + total - data_) / cluster_sectors_;
    const Wide links = Wide{clusters_} + first_cluster;
    return links * link_bytes() <= Wide{table_sectors_} * sector_bytes && links <= end_mark() - end_marks &&
           (is_fat32() ? is_cluster(root_cluster_) : clusters_ >= fewest_fat16_clusters);
}

bool Volume::mount() {
    constexpr int partitions = 4;
    if (mount_at(0, ~Sector{0})) return true;
    for (int place = 0; place < partitions && load(cache_, 0); ++place) {
        if (fields_at(cache_.bytes, signature_at).u16() != boot_signature) break;
        ByteReader fields = fields_at(cache_.bytes, partitions_at + place * partition_bytes + 4);
        const Byte type = fields.u8();
        fields.bytes(3);
        const Sector start = fields.u32();
        if (type != 0 && mount_at(start, fields.u32())) return true;
    }
    return false;
}

bool Volume::read(Sector sector, std::uint32_t offset, Block into) {
    while (!into.empty()) {
        const Sector here = sector + offset / sector_bytes;
        const std::uint32_t within = offset % sector_bytes;
        auto count = static_cast<std::uint32_t>(into.size() / sector_bytes * sector_bytes);
        if (within == 0 && count > 0) {
            if (!disk_->read(here, into.first(count))) return false;
        } else {
            if (!load(cache_, here)) return false;
            count = static_cast<std::uint32_t>(std::min<std::size_t>(into.size(), sector_bytes - within));
            std::copy_n(cache_.bytes.begin() + within, count, into.begin());
        }
        offset += count;
        into = into.subspan(count);
    }
    return true;
}

bool Volume::write(Sector sector, std::uint32_t offset, Bytes bytes) {
    while (!bytes.empty()) {
        const Sector here = sector + offset / sector_bytes;
        const std::uint32_t within = offset % sector_bytes;
        auto count = static_cast<std::uint32_t>(std::min<std::size_t>(bytes.size(), sector_bytes - within));
        if (count == sector_bytes) {  // A card takes about as long for many sectors as for one.
            count = static_cast<std::uint32_t>(bytes.size() / sector_bytes * sector_bytes);
            cache_.sector.reset();
            if (!disk_->write(here, bytes.first(count))) return false;
        } else {
            if (!load(cache_, here)) return false;
            std::copy_n(bytes.begin(), count, cache_.bytes.begin() + within);
            cache_.sector = disk_->write(here, cache_.bytes) ? std::optional(here) : std::nullopt;
            if (!cache_.sector) return false;
        }
        offset += count;
        bytes = bytes.subspan(count);
    }
    return true;
}

bool Volume::store_links() {
    if (!std::exchange(links_changed_, false)) return true;
    const Sector first = *std::exchange(links_.sector, std::nullopt);
    for (std::uint32_t copy = 0; copy < (only_table_ ? 1 : table_count_); ++copy) {
        if (!disk_->write(first + copy * table_sectors_, links_.bytes)) return false;
    }
    return true;
}

/// Empty if the disk fails.
Block Volume::find_link(Cluster cluster) {
    const std::uint32_t offset = cluster * link_bytes();
    const Sector sector = tables_ + only_table_.value_or(0) * table_sectors_ + offset / sector_bytes;
    if (links_.sector != sector && !(store_links() && load(links_, sector))) return {};
    return Block(links_.bytes).subspan(offset % sector_bytes, link_bytes());
}

std::optional<Cluster> Volume::link_of(Cluster cluster) {
    const Block link = is_cluster(cluster) ? find_link(cluster) : Block{};
    if (link.empty()) return {};
    return is_fat32() ? ByteReader(link).u32() & end_mark() : ByteReader(link).u16();
}

bool Volume::set_link(Cluster cluster, Cluster next) {
    const Block link = find_link(cluster);
    if (link.empty()) return false;
    // The top four bits of FAT32's links are not ours.
    is_fat32() ? ByteWriter(link).u32((ByteReader(link).u32() & ~end_mark()) | next)
               : ByteWriter(link).u16(next);
    links_changed_ = true;
    return true;
}

std::optional<Cluster> Volume::after(Cluster cluster) {
    const std::optional<Cluster> next = link_of(cluster);
    return next && is_cluster(*next) ? next : std::nullopt;
}

/// A loop is found by meeting a landmark again, which is moved up each time that the length doubles.
std::optional<Chain> Volume::chain_from(Cluster first) {
    Chain chain{first};
    Cluster landmark = 0;
    for (Cluster cluster = first; cluster != landmark;) {
        const std::optional<Cluster> next = link_of(cluster);
        if (!next) break;
        if (chain.in_a_row == chain.length && cluster == first + chain.length) ++chain.in_a_row;
        if (std::has_single_bit(++chain.length)) landmark = cluster;
        if (*next > end_mark() - end_marks) return chain;
        cluster = *next;
    }
    return {};
}

bool Volume::clear(Cluster cluster) {
    constexpr Sector at_once = 16;
    static constexpr std::array<Byte, at_once * sector_bytes> zeros{};
    for (Sector sector = 0; sector < cluster_sectors_; sector += at_once) {
        const Sector count = std::min<Sector>(at_once, cluster_sectors_ - sector);
        if (!write(sector_of(cluster) + sector, 0, Bytes(zeros).first(count * sector_bytes))) return false;
    }
    return true;
}

/// Nothing if the volume keeps no count.
std::optional<std::uint32_t> Volume::free_count() {
    if (summary_ == 0 || !load(cache_, summary_) || !as_text(cache_.bytes).starts_with(summary_mark))
        return {};
    return fields_at(cache_.bytes, free_count_at).u32();
}

bool Volume::set_free_count(std::uint32_t count) {
    std::array<Byte, 4> bytes{};
    ByteWriter(bytes).u32(count);
    return write(summary_, free_count_at, bytes);
}

std::optional<Cluster> Volume::allocate(std::uint32_t length, Cluster last) {
    Cluster end = first_cluster;
    for (std::uint32_t found = 0; found < length; ++end) {
        const std::optional<Cluster> link = link_of(end);
        if (!link) return {};
        if (*link == 0) ++found;
    }

    // No count is better than a wrong one.
    const std::optional<std::uint32_t> count = free_count();
    if (count && !set_free_count(unknown_count)) return {};

    Cluster head = end_mark();
    for (std::uint32_t taken = 0; taken < length;) {
        const std::optional<Cluster> link = link_of(--end);
        if (!link) return {};
        if (*link != 0) continue;
        if (!clear(end) || !set_link(end, head)) return {};
        head = end;
        ++taken;
    }
    if (!store_links() || (last != 0 && !(set_link(last, head) && store_links()))) return {};
    if (count && *count >= length && *count <= clusters_ && !set_free_count(*count - length)) return {};
    return head;
}

}  // namespace ws::fat
