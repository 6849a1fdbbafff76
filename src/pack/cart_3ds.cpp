#include "pack/cart_3ds.hpp"

#include "core/base/byte_stream.hpp"

namespace ws {
namespace {

constexpr std::size_t code_size_field = 0x10;
constexpr std::size_t constants_size_field = 0x14;
constexpr std::size_t data_size_field = 0x18;
constexpr std::size_t icon_offset_field = 0x20;
constexpr std::size_t headers_bytes = 0x2c + 3 * 8;  ///< The file's, and one for each segment's relocations.

/// The data starts with this and the library's size: see src/ports/3ds/memory.ld.
constexpr std::string_view mark = "WS64";
constexpr std::size_t marked_bytes = mark.size() + 4;

std::size_t field_at(Bytes image, std::size_t field) {
    return ByteReader(image.subspan(field)).u32();
}

std::size_t data_start(Bytes image) {
    return headers_bytes + field_at(image, code_size_field) + field_at(image, constants_size_field);
}

std::size_t data_end(Bytes image) {
    return data_start(image) + field_at(image, data_size_field);
}

}  // namespace

Split3dsx split_3dsx(Bytes image) {
    if (image.size() < headers_bytes || !as_text(image).starts_with("3DSX") || data_end(image) > image.size())
        return {};
    const Bytes data = image.first(data_end(image)).subspan(data_start(image));
    if (data.size() < marked_bytes || !as_text(data).starts_with(mark)) return {};
    const std::size_t library_bytes = field_at(data, mark.size());
    if (library_bytes > data.size() - marked_bytes) return {};
    return {join_3dsx(image, {}), data.last(library_bytes)};
}

/// It takes the place of any library that is there.
std::vector<Byte> join_3dsx(Bytes program, Bytes library) {
    const std::size_t library_size_field = data_start(program) + mark.size();
    const std::size_t old_bytes = field_at(program, library_size_field);
    std::vector<Byte> image;
    for (const Bytes part :
         {program.first(data_end(program) - old_bytes), library, program.subspan(data_end(program))})
        image.insert(image.end(), part.begin(), part.end());
    for (const std::size_t field : {data_size_field, icon_offset_field, library_size_field}) {
        ByteWriter(Block(image).subspan(field))
            .u32(static_cast<std::uint32_t>(field_at(program, field) - old_bytes + library.size()));
    }
    return image;
}

}  // namespace ws
