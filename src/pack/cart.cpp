#include "pack/cart.hpp"

#include <bit>

#include "core/base/byte_stream.hpp"
#include "pack/cart_3ds.hpp"

namespace ws {
namespace {

constexpr std::string_view n64_magic = "\x80\x37\x12\x40";
constexpr std::size_t n64_header_bytes = 0x40;
constexpr std::size_t n64_program_size_field = 0x10;
constexpr std::size_t n64_program_start = 0x1000;
constexpr std::size_t n64_megabyte = 1024 * 1024;  ///< A boot block may read this much past itself.

constexpr std::string_view ds_title = "WORKSHOP64";
constexpr std::size_t ds_capacity_field = 0x14;
constexpr std::size_t ds_unused_field = 0x15;
constexpr std::size_t ds_unused_bytes = 6;
constexpr std::size_t ds_header_bytes = 0x200;
constexpr std::size_t ds_used_size_field = 0x80;
constexpr std::size_t ds_checksum_field = 0x15e;
constexpr int ds_smallest_capacity_bits = 17;

// The program is a DOL's first section of data, and the library its second.
constexpr std::size_t dol_data_offset_field = 0x1c;
constexpr std::size_t dol_library_offset_field = 0x20;
constexpr std::size_t dol_data_size_field = 0xac;
constexpr std::size_t dol_library_size_field = 0xb0;
constexpr std::size_t dol_title_field = 0xe4;

std::size_t big_endian(Bytes image, std::size_t field) {
    return __builtin_bswap32(ByteReader(image.subspan(field)).u32());
}

void set_big_endian(Block image, std::size_t field, std::size_t value) {
    ByteWriter(image.subspan(field)).u32(__builtin_bswap32(static_cast<std::uint32_t>(value)));
}

std::size_t round_up(std::size_t size, std::size_t step = library_alignment) {
    return (size + step - 1) / step * step;
}

/// 0 if it is not this platform's image.
std::size_t program_size(const Platform& platform, Bytes image) {
    if (image.size() < n64_program_start) return 0;
    const std::string_view text = as_text(image);
    switch (platform.kind) {
    case ImageKind::nds:
        return text.starts_with(ds_title) ? ByteReader(image.subspan(ds_used_size_field)).u32() : 0;
    case ImageKind::z64:
        return text.starts_with(n64_magic) ? n64_program_start + big_endian(image, n64_program_size_field)
                                           : 0;
    case ImageKind::ctr: return split_3dsx(image).program.size();
    case ImageKind::dol: break;
    }
    if (!text.substr(dol_title_field).starts_with(Text<31>{"workshop64 ", platform.title}.view())) return 0;
    return big_endian(image, dol_data_offset_field) + big_endian(image, dol_data_size_field);
}

void seal_ds_header(Block image) {
    image[ds_capacity_field] = static_cast<Byte>(std::countr_zero(image.size()) - ds_smallest_capacity_bits);
    // On an SD card the program knows its own file by the header, so no two images may share one.
    std::copy_n(blake2s(image.subspan(ds_header_bytes)).begin(), ds_unused_bytes, &image[ds_unused_field]);
    unsigned crc = 0xffff;
    for (const Byte byte : image.first(ds_checksum_field)) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xa001 : 0);
    }
    ByteWriter(image.subspan(ds_checksum_field)).u16(crc);
}

}  // namespace

std::optional<Cart> read_cart(const Platform& platform, Bytes image, std::string_view file_name,
                              Reporter& reporter) {
    const std::size_t size = program_size(platform, image);
    if (size < n64_program_start || size > image.size()) {
        reporter.error(ProblemId::bad_input_file, file_name,
                       {"this is not a workshop64 image for the ", platform.title});
        return {};
    }
    Cart cart{platform, {image.begin(), image.begin() + static_cast<std::ptrdiff_t>(size)}};
    Bytes behind = image.subspan(std::min(round_up(size), image.size()));
    if (platform.kind == ImageKind::ctr) {
        Split3dsx parts = split_3dsx(image);
        cart.program = std::move(parts.program);
        behind = parts.library;
    }
    const MemorySource rest(behind);
    const Library library = read_library(rest);
    ByteReader table(behind);
    if (as_text(table.bytes(library_magic.size())) == library_magic &&
        (table.u16() != library_format_version || table.u16() != library.size())) {
        reporter.error(ProblemId::damaged_package, file_name,
                       {"its games are damaged, or are for another version; build it again"});
        return {};
    }
    for (const LibraryFile& file : library) {
        CartFile copy{file.kind, std::vector<Byte>(file.size())};
        if (file.read(0, copy.bytes)) cart.files.push_back(std::move(copy));
    }
    return cart;
}

std::vector<Byte> write_cart(const Cart& cart) {
    std::vector<Byte> image = cart.program;
    const std::size_t start = round_up(image.size());
    std::array<Byte, library_alignment> table{};
    ByteWriter fields(table);
    fields.bytes(as_bytes(library_magic));
    fields.u16(library_format_version);
    fields.u16(static_cast<std::uint32_t>(cart.files.size()));
    image.resize(start + table.size());
    for (const CartFile& file : cart.files) {
        fields.u8(static_cast<Byte>(file.kind));
        fields.u32(static_cast<std::uint32_t>(image.size() - start));
        fields.u32(static_cast<std::uint32_t>(file.bytes.size()));
        image.insert(image.end(), file.bytes.begin(), file.bytes.end());
        image.resize(round_up(image.size()));
    }
    std::copy(table.begin(), table.end(), image.data() + start);

    if (cart.platform.kind == ImageKind::ctr) return join_3dsx(cart.program, Bytes(image).subspan(start));
    if (cart.platform.kind == ImageKind::dol) {
        set_big_endian(image, dol_library_offset_field, start);
        set_big_endian(image, dol_library_size_field, image.size() - start);
    } else if (cart.platform.kind == ImageKind::nds) {
        image.resize(std::bit_ceil(std::max(image.size(), std::size_t{1} << ds_smallest_capacity_bits)),
                     0xff);
        seal_ds_header(image);
    } else {
        image.resize(round_up(std::max(image.size(), n64_program_start + n64_megabyte), n64_megabyte), 0xff);
    }
    return image;
}

bool set_boot_block(Cart& cart, Bytes file, std::string_view file_name, Reporter& reporter) {
    constexpr std::size_t block_bytes = n64_program_start - n64_header_bytes;
    const bool has_header = as_text(file).starts_with(n64_magic);
    if (has_header ? file.size() < n64_program_start : file.size() != block_bytes) {
        return reporter.error(ProblemId::bad_input_file, file_name,
                              {"this is not a boot block: expected its ", block_bytes,
                               " bytes alone, or a big-endian .z64 that starts with it"});
    }
    std::copy_n(file.data() + (has_header ? n64_header_bytes : 0), block_bytes,
                cart.program.data() + n64_header_bytes);
    return true;
}

}  // namespace ws
