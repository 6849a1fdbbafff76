// Opening a package. The seal is checked before any field is believed, so an accident reads as damage; each
// field is then checked all the same, since anyone can compute a seal.

#include "core/base/byte_stream.hpp"
#include "core/base/version.hpp"
#include "core/package/format.hpp"

namespace ws {
namespace {

static_assert(format::header_bytes + format::largest_index + limits::entries * sizeof(Entry) +
                  3 * Arena::alignment <=
              Package::most_memory);

struct Opening {
    const Source& source;
    std::string_view file_name;
    Arena& arena;
    Reporter& reporter;

    PackageHeader header;
    Bytes header_bytes;
    Bytes index_bytes;
    std::uint32_t file_size = 0;
    std::uint32_t index_size = 0;
    std::uint32_t entry_count = 0;
    std::span<Entry> entries;

    bool damaged(Pieces cause) const {
        return reporter.error(ProblemId::damaged_package, file_name,
                              {"is damaged: ", Text<300>(cause), "; get a fresh copy, or pack it again"});
    }

    bool too_new(std::string_view what, int needed, int offered) const {
        return reporter.error(ProblemId::update_required, file_name,
                              {"update required: it needs ", what, " ", needed,
                               ", and this version of workshop64 has ", what, " ", offered});
    }

    bool out_of_memory() const {
        return reporter.error(ProblemId::file_too_large, file_name, {"there is no memory for its index"});
    }
};

bool load(Opening& opening, std::size_t offset, std::size_t size, Bytes& bytes) {
    const Block room = opening.arena.take(size);
    bytes = room;
    if (room.size() != size) return opening.out_of_memory();
    return opening.source.read(static_cast<std::uint32_t>(offset), room) ||
           opening.reporter.error(ProblemId::unreadable_file, opening.file_name, {"cannot be read"});
}

bool read_header(Opening& opening) {
    const std::size_t size = std::min<std::size_t>(opening.source.size(), format::header_bytes);
    if (!load(opening, 0, size, opening.header_bytes)) return false;
    ByteReader fields(opening.header_bytes);
    if (as_text(fields.bytes(format::magic.size())) != format::magic) {
        return opening.reporter.error(ProblemId::not_a_package, opening.file_name,
                                      {size == 0 ? "is empty, so it is not a .ws64 package"
                                                 : "is not a .ws64 package: it does not start with WS64",
                                       "; make one with 'ws64 pack'"});
    }
    PackageHeader& header = opening.header;
    header.format = fields.u16();
    if (header.format > package_format_version) {
        return opening.too_new("package format", header.format, package_format_version);
    }
    if (size < format::header_bytes) return opening.damaged({"it is truncated inside its header"});
    opening.entry_count = fields.u16();
    header.api = fields.i32();
    header.version = fields.i32();
    header.id = ByteReader(fields.bytes(1 + limits::name_bytes)).short_text();
    std::copy_n(fields.bytes(sizeof(Digest)).data(), sizeof(Digest), header.content_hash.data());
    opening.index_size = fields.u32();
    opening.file_size = fields.u32();
    return true;
}

bool read_sealed_index(Opening& opening) {
    if (opening.index_size > format::largest_index) return opening.damaged({"its index is too long"});
    if (format::header_bytes + opening.index_size > opening.source.size()) {
        return opening.damaged({"it is truncated inside its index"});
    }
    if (!load(opening, format::header_bytes, opening.index_size, opening.index_bytes)) return false;
    const Digest seal = format::seal(opening.header_bytes.first(format::seal_offset), opening.index_bytes);
    return std::equal(seal.begin(), seal.end(), &opening.header_bytes[format::seal_offset]) ||
           opening.damaged({"its header and index do not match their hash"});
}

bool check_header(const Opening& opening) {
    const PackageHeader& header = opening.header;
    if (header.api > api_version) return opening.too_new("API", header.api, api_version);
    if (header.format == 0 || header.api < 0 || header.version < 0 || !format::is_valid_id(header.id)) {
        return opening.damaged({"its id or one of its versions is not valid"});
    }
    const std::uint32_t size = opening.source.size();
    if (size < opening.file_size) {
        return opening.damaged({"it is truncated, to ", size, " of its ", opening.file_size, " bytes"});
    }
    if (size > opening.file_size) return opening.damaged({size - opening.file_size, " bytes follow its end"});
    return opening.entry_count <= limits::entries ||
           opening.damaged({"it has ", opening.entry_count, " entries, and the limit is ", limits::entries});
}

bool read_entries(Opening& opening) {
    opening.entries = opening.arena.make_array<Entry>(opening.entry_count);
    if (opening.entries.size() != opening.entry_count) return opening.out_of_memory();
    ByteReader fields(opening.index_bytes);
    for (Entry& entry : opening.entries) {
        entry.kind = static_cast<EntryKind>(fields.u8());
        entry.variant = static_cast<Variant>(fields.u8());
        const Byte flags = fields.u8();
        if (flags > format::left_out) return opening.damaged({"an entry has unknown flags"});
        entry.compressed = flags == format::compressed;
        entry.left_out = flags == format::left_out;
        entry.name = fields.short_text();
        entry.scene_mask = fields.bytes(fields.u8());
        entry.offset = fields.u32();
        entry.stored_size = fields.u32();
        entry.stored_checksum = fields.u32();
        entry.size = fields.u32();
        entry.hash = fields.bytes(sizeof(Digest));
    }
    return (!fields.failed() && fields.rest().empty()) ||
           opening.damaged({"its index does not hold ", opening.entry_count, " entries"});
}

bool check_names(const Opening& opening) {
    const Entry* previous = nullptr;
    for (const Entry& entry : opening.entries) {
        if (!format::is_valid_name(entry.name)) return opening.damaged({"an entry's name is not valid"});
        if (previous != nullptr && !format::comes_before(*previous, entry)) {
            return opening.damaged({path_of(entry.kind, entry.name), " is listed twice or out of order"});
        }
        previous = &entry;
    }
    return true;
}

bool check_scene_masks(const Opening& opening) {
    const auto scenes = std::count_if(opening.entries.begin(), opening.entries.end(), [](const Entry& entry) {
        return entry.kind == EntryKind::scene && entry.variant == Variant::canonical;
    });
    for (const Entry& entry : opening.entries) {
        const std::size_t allowed = is_logic(entry.kind) ? 0 : format::scene_mask_bytes(scenes);
        if (!entry.scene_mask.empty() && entry.scene_mask.size() != allowed) {
            return opening.damaged(
                {path_of(entry.kind, entry.name), " has a scene mask of the wrong length"});
        }
    }
    return true;
}

bool has_valid_sizes(const Entry& entry) {
    if (entry.size > (is_logic(entry.kind) ? limits::logic_file_bytes : Package::largest_blob)) return false;
    if (entry.left_out) return entry.offset == 0 && entry.stored_size == 0;
    return entry.compressed ? entry.stored_size < entry.size : entry.stored_size == entry.size;
}

/// Each blob follows the one before it or lies within those, so no byte of the file escapes a checksum.
bool check_blob_places(const Opening& opening) {
    const Wide start = Wide{format::header_bytes} + opening.index_size;
    Wide end = start;
    Wide unpacked = 0;
    for (const Entry& entry : opening.entries) {
        if (!entry.left_out && entry.offset == end) end += entry.stored_size;
        const bool placed = entry.offset >= start && Wide{entry.offset} + entry.stored_size <= end;
        if (!has_valid_sizes(entry) || !(placed || entry.left_out)) {
            return opening.damaged({path_of(entry.kind, entry.name), " has an impossible size or offset"});
        }
        unpacked += entry.size;
    }
    if (end != opening.file_size) return opening.damaged({"its blobs do not end where the file does"});
    return start + unpacked <= limits::package_bytes ||
           opening.reporter.error(
               ProblemId::over_budget, opening.file_name,
               {"unpacks to ", (start + unpacked) / limits::kilobyte, " KB, and the limit is ",
                limits::package_bytes / limits::kilobyte, " KB; remove some files"});
}

bool check_content_hash(const Opening& opening) {
    return format::content_hash(opening.header, opening.entries) == opening.header.content_hash ||
           opening.damaged({"its entries do not match its content hash"});
}

}  // namespace

bool Package::open(const Source& source, std::string_view file_name, Arena& arena, Reporter& reporter) {
    *this = {};
    const std::size_t mark = arena.used();
    Opening opening{source, file_name, arena, reporter};
    if (!(read_header(opening) && read_sealed_index(opening) && check_header(opening) &&
          read_entries(opening) && check_names(opening) && check_scene_masks(opening) &&
          check_blob_places(opening) && check_content_hash(opening))) {
        arena.rewind(mark);
        return false;
    }
    source_ = &source;
    file_name_ = file_name;
    header_ = opening.header;
    entries_ = opening.entries;
    first_scene_ = position_of(EntryKind::scene, "");
    return true;
}

}  // namespace ws
