#include "core/package/format.hpp"

#include "core/base/byte_stream.hpp"

namespace ws::format {
namespace {

/// Reads one UTF-8 character. Gives 0 for one that is cut short, overlong, a surrogate or beyond Unicode.
std::uint32_t read_character(ByteReader& text) {
    const std::uint32_t lead = text.u8();
    if (lead < 0x80) return lead;
    if (lead < 0xc0 || lead >= 0xf8) return 0;
    const int followers = 1 + static_cast<int>(lead >= 0xe0) + static_cast<int>(lead >= 0xf0);
    std::uint32_t character = lead & (0x3fU >> followers);
    for (int count = 0; count < followers; ++count) {
        const std::uint32_t next = text.u8();
        if (next >> 6 != 2) return 0;
        character = character << 6 | (next & 0x3f);
    }
    constexpr std::array<std::uint32_t, 3> lowest{0x80, 0x800, 0x10000};
    const bool surrogate = character >= 0xd800 && character <= 0xdfff;
    return character < lowest[followers - 1] || character > 0x10ffff || surrogate ? 0 : character;
}

}  // namespace

bool comes_before(const Entry& a, const Entry& b) {
    if (a.variant != b.variant) return a.variant < b.variant;
    if (a.kind != b.kind) return a.kind < b.kind;
    return a.name < b.name;
}

bool is_valid_id(std::string_view id) {
    ByteReader text(as_bytes(id));
    while (!text.rest().empty()) {
        const std::uint32_t character = read_character(text);
        if (character < 0x20 || (character >= 0x7f && character < 0xa0)) return false;
    }
    return id.size() <= limits::name_bytes;
}

bool is_valid_name(std::string_view name) {
    char previous = '/';
    for (const char letter : name) {
        if (letter == '\\' || (previous == '/' && (letter == '/' || letter == '.'))) return false;
        previous = letter;
    }
    return previous != '/' && is_valid_id(name);
}

Digest content_hash(const PackageHeader& header, std::span<const Entry> entries) {
    Blake2s hash;
    const auto add_number = [&hash](auto number) {
        std::array<Byte, 4> digits{};
        ByteWriter(digits).u32(static_cast<std::uint32_t>(number));
        hash.add(digits);
    };
    const auto add_bytes = [&](Bytes bytes) {
        add_number(bytes.size());
        hash.add(bytes);
    };
    add_number(header.format);
    add_number(header.api);
    add_number(header.version);
    add_bytes(as_bytes(header.id));
    for (const Entry& entry : entries) {
        add_number(entry.kind);
        add_number(entry.variant);
        add_number(entry.size);
        add_bytes(as_bytes(entry.name));
        add_bytes(entry.scene_mask);
        add_bytes(entry.hash);
    }
    return hash.finish();
}

Digest seal(Bytes header, Bytes index) {
    Blake2s hash;
    hash.add(header);
    hash.add(index);
    return hash.finish();
}

}  // namespace ws::format
