#pragma once
// The files that `ws64 cart` puts behind a console's program. docs/stored-files.md has the layout.

#include "core/base/fixed_vector.hpp"
#include "core/package/package.hpp"

namespace ws {

inline constexpr std::string_view library_magic = "WSLB";
inline constexpr int library_format_version = 1;

/// The library and each of its files start at a multiple of this: a sector.
inline constexpr std::uint32_t library_alignment = 512;

/// Stored in images: never renumber.
enum class LibraryKind : Byte { package = 1, checked_replay = 2, timed_replay = 3 };

/// A stretch of another source, which outlives it.
class LibraryFile final : public Source {
public:
    LibraryFile() = default;
    LibraryFile(LibraryKind its_kind, const Source& within, std::uint32_t offset, std::uint32_t size)
        : kind(its_kind), within_(&within), offset_(offset), size_(size) {}

    std::uint32_t size() const override { return size_; }
    bool read(std::uint32_t offset, Block into) const override;
    bool is_vouched_for() const override { return true; }

    LibraryKind kind{};

private:
    const Source* within_ = nullptr;
    std::uint32_t offset_ = 0;
    std::uint32_t size_ = 0;
};

/// With the hub's own, in an image and on a card together.
inline constexpr int most_console_packages = 16;

inline constexpr std::size_t largest_console_replay = 128 * limits::kilobyte;

using Library = FixedVector<LibraryFile, 2 * most_console_packages>;

/// Empty if there is none, or if its table is damaged.
Library read_library(const Source& source);

}  // namespace ws
