#include "studio/worlds/world_log.hpp"

#include "core/base/byte_stream.hpp"
#include "core/package/format.hpp"
#include "studio/worlds/schema.hpp"

namespace ws::worlds {
namespace {

constexpr std::string_view magic = "WSWD";
constexpr int log_version = 1;
constexpr std::size_t head_size =
    12;  ///< Of a record: its size, its checksum, and the checksum of those two.

std::uint32_t checksum_of(Bytes bytes) {
    format::Checksum checksum;
    checksum.add(bytes);
    return checksum.value();
}

enum class Found : Byte { record, nothing_more, damage };

/// The head has a checksum of its own, or a damaged size would pass for a write that was cut short. After a
/// power cut, what was not yet written may read as zeros.
Found take_record(Bytes& rest, Bytes& update) {
    ByteReader reader(rest);
    const std::uint32_t size = reader.u32();
    const std::uint32_t checksum = reader.u32();
    const std::uint32_t head_checksum = reader.u32();
    if (reader.failed()) return Found::nothing_more;
    if (head_checksum != checksum_of(rest.first(head_size - 4)))
        return std::ranges::all_of(rest, std::logical_not()) ? Found::nothing_more : Found::damage;
    update = reader.bytes(size);
    if (reader.failed()) return Found::nothing_more;
    if (checksum != checksum_of(update)) return Found::damage;
    rest = reader.rest();
    return Found::record;
}

}  // namespace

std::vector<Byte> start_log(const ydoc::Document& world) {
    std::vector<Byte> log(magic.size() + 2);
    ByteWriter header(log);
    header.bytes(as_bytes(magic));
    header.u16(log_version);
    add_record(log, world.encode());
    return log;
}

void add_record(std::vector<Byte>& log, Bytes update) {
    std::array<Byte, head_size> head{};
    ByteWriter writer(head);
    writer.u32(static_cast<std::uint32_t>(update.size()));
    writer.u32(checksum_of(update));
    writer.u32(checksum_of(writer.written()));
    log.insert(log.end(), head.begin(), head.end());
    log.insert(log.end(), update.begin(), update.end());
}

std::optional<ReadLog> read_log(Bytes log, std::string_view place, Reporter& reporter) {
    const auto refuse = [&](ProblemId id, Pieces message) {
        reporter.error(id, place, message);
        return std::nullopt;
    };
    const auto refuse_newer = [&](int version, int known) {
        return refuse(ProblemId::update_required, {"update required: this world is in format ", version,
                                                   ", and this ws64 reads up to ", known});
    };
    ByteReader header(log);
    const bool has_magic = as_text(header.bytes(magic.size())) == magic;
    const int version = header.u16();
    if (!has_magic || version == 0) return refuse(ProblemId::unreadable_file, {"is not a world"});
    if (version > log_version) return refuse_newer(version, log_version);

    ReadLog read;
    std::vector<Bytes> updates;
    Bytes rest = header.rest();
    Bytes update;
    Found found{};
    while ((found = take_record(rest, update)) == Found::record) {
        if (updates.empty()) read.first_size = log.size() - rest.size();
        updates.push_back(update);
    }
    if (updates.empty())
        return refuse(ProblemId::unreadable_file, {"is damaged from its start; put a backup in its place"});
    read.sound_size = log.size() - rest.size();
    read.is_damaged = found == Found::damage;
    try {
        read.document.apply_all(updates);
    } catch (const ydoc::Error& error) {
        return refuse(ProblemId::unreadable_file, {"is damaged: ", error.what()});
    }
    if (const int format = read_info(read.document).format; format > world_format)
        return refuse_newer(format, world_format);
    return read;
}

}  // namespace ws::worlds
