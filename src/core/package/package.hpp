#pragma once
// The .ws64 reader. It holds the header and the index, and reads a blob only when asked, so a console can
// leave the rest on its cartridge. Nothing in a file is trusted: see docs/package-format.md.

#include "core/base/arena.hpp"
#include "core/base/limits.hpp"
#include "core/base/problem.hpp"

namespace ws {

inline constexpr int package_format_version = 1;

/// Stored in files: never renumber. A reader skips the kinds that it does not know.
enum class EntryKind : Byte {
    manifest = 1,
    scene = 2,
    layout = 3,
    server_script = 4,
    client_script = 5,
    shared_script = 6,
    model = 7,
    shapes = 8,  ///< The collision shapes of the model with the same name: all that a server needs of it.
    texture = 9,
};

enum class Variant : Byte { canonical = 0, n64 = 1, gx = 2, ds = 3, ctr = 4 };

/// A place in the index.
enum class EntryId : std::uint16_t { none = 0xffff };

using Digest = std::array<Byte, 32>;

struct Entry {
    EntryKind kind{};
    Variant variant{};
    bool compressed = false;
    std::string_view name;  ///< "props/barrel": the path in its folder, without the extension.
    Bytes scene_mask;       ///< Bit n is set if the package's nth scene needs this entry.
    std::uint32_t offset = 0;
    std::uint32_t stored_size = 0;
    std::uint32_t size = 0;
    Bytes hash;  ///< BLAKE2s of the blob, uncompressed.
};

struct PackageHeader {
    int format = 0;
    int api = 0;
    int version = 0;
    std::string_view id;
    Digest content_hash{};
};

/// Where a package's bytes are: memory, a file or a cartridge.
class Source {
public:
    virtual std::uint32_t size() const = 0;
    [[nodiscard]] virtual bool read(std::uint32_t offset, Block into) const = 0;

protected:
    ~Source() = default;
};

class MemorySource final : public Source {
public:
    explicit MemorySource(Bytes bytes) : bytes_(bytes) {}
    std::uint32_t size() const override;
    bool read(std::uint32_t offset, Block into) const override;

private:
    Bytes bytes_;
};

/// "scripts/server/main.lua": where an entry lives in an experience folder. Messages name it so.
Place path_of(EntryKind kind, std::string_view name);

class Package {
public:
    /// The most that `open` takes from its arena.
    static constexpr std::size_t most_memory = 256 * limits::kilobyte;

    /// Reads and validates the header and the index. `source` and `file_name` must outlive the package.
    [[nodiscard]] bool open(const Source& source, std::string_view file_name, Arena& arena, Reporter& reporter);

    const PackageHeader& header() const { return header_; }
    std::string_view file_name() const { return file_name_; }
    std::span<const Entry> entries() const { return entries_; }
    const Entry& entry(EntryId id) const { return entries_[static_cast<std::size_t>(id)]; }

    /// The canonical entry with exactly this name, or `none`.
    EntryId find(EntryKind kind, std::string_view name) const;

    /// " (did you mean 'util'?)" or nothing, for a name that `find` did not find.
    Text<96> hint(EntryKind kind, std::string_view name) const;

    bool scene_needs(EntryId scene, EntryId asset) const;

    /// Fills `into`, which is `entry.size` long, and checks its hash. It needs no other memory.
    [[nodiscard]] bool read(EntryId id, Block into, Reporter& reporter) const;

private:
    const Source* source_ = nullptr;
    std::string_view file_name_;
    PackageHeader header_;
    std::span<Entry> entries_;
};

}  // namespace ws
