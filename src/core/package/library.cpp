#include "core/package/library.hpp"

#include "core/base/byte_stream.hpp"

namespace ws {

bool LibraryFile::read(std::uint32_t offset, Block into) const {
    return offset <= size_ && into.size() <= size_ - offset && within_->read(offset_ + offset, into);
}

Library read_library(const Source& source) {
    std::array<Byte, library_alignment> table{};
    if (source.size() < table.size() || !source.read(0, table)) return {};
    ByteReader fields(table);
    if (as_text(fields.bytes(library_magic.size())) != library_magic ||
        fields.u16() != library_format_version)
        return {};
    Library library;
    for (int left = fields.u16(); left > 0; --left) {
        const auto kind = static_cast<LibraryKind>(fields.u8());
        const std::uint32_t offset = fields.u32();
        const std::uint32_t size = fields.u32();
        if (library.full() || offset > source.size() || size > source.size() - offset) return {};
        library.push_back({kind, source, offset, size});
    }
    return library;
}

}  // namespace ws
