#pragma once
// What the reader and the writer of a .ws64 agree on. docs/package-format.md has the whole layout.
//
// Two hashes cover the header and the index. The content hash says what the package is, and so ignores where
// and how blobs are stored. The seal guards the bytes of this one copy.

#include "core/package/package.hpp"

namespace ws::format {

inline constexpr std::string_view magic = "WS64";
inline constexpr std::size_t signature_bytes = 96;  ///< Room for an Ed25519 public key and signature.
inline constexpr std::size_t seal_offset = 216;
inline constexpr std::size_t header_bytes = seal_offset + sizeof(Digest);
inline constexpr std::size_t largest_index = 160 * limits::kilobyte;

// An entry's flags.
inline constexpr Byte compressed = 1;
inline constexpr Byte left_out = 2;

// Blobs.
inline constexpr int most_surfaces = 255;
inline constexpr int most_vertices = 3 * limits::triangles;
inline constexpr std::size_t largest_model = 96 * limits::kilobyte;
inline constexpr std::size_t key_bytes = 28;

constexpr std::size_t scene_mask_bytes(std::size_t scene_count) {
    return (scene_count + 7) / 8;
}

constexpr std::size_t texture_row_bytes(int width) {
    return static_cast<std::size_t>(width + 1) / 2;
}

/// The order of the index: by variant, then kind, then the name's bytes.
bool comes_before(const Entry& a, const Entry& b);

/// At most `limits::name_bytes` of well-formed UTF-8 with no control characters.
bool is_valid_id(std::string_view id);

/// A valid id that is a relative path with forward slashes, no part of which is empty or starts with a dot.
bool is_valid_name(std::string_view name);

Digest content_hash(const PackageHeader& header, std::span<const Entry> entries);

/// `header` is the bytes before the seal.
Digest seal(Bytes header, Bytes index);

/// 32-bit FNV-1a of a blob as stored. Its hash alone would miss damage that happens to decompress the same.
class Checksum {
public:
    void add(Bytes bytes) {
        for (const Byte byte : bytes) value_ = (value_ ^ byte) * 16777619U;
    }
    std::uint32_t value() const { return value_; }

private:
    std::uint32_t value_ = 2166136261U;
};

}  // namespace ws::format
