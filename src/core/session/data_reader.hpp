#pragma once
// Reads a package's Lua files without playing it: for opening, packing and checking. It is the loader that a
// session uses, so there is no second judge of what is valid.

#include "core/api/manifest.hpp"
#include "core/api/scene_file.hpp"

namespace ws {

class DataReader {
public:
    static std::size_t block_bytes();

    DataReader(const Package& package, Block block, Output& output);

    // Each reports every problem that it finds. A file that reaches a limit does not spoil the next.
    [[nodiscard]] bool manifest(Manifest& manifest);
    [[nodiscard]] bool script(EntryId file);

    /// `named` gets its images. With `check_fit` it also warns of what reaches outside the safe area.
    [[nodiscard]] bool layout(EntryId file, EntrySet& named, bool check_fit);

    /// Null if it has errors. It lasts until the next call. Without `shapes`, any animation passes.
    const Scene* scene(EntryId file, EntrySet& named, ShapeLibrary shapes = {});

private:
    template <typename Read>
    bool attempt(std::string_view path, Read read);

    World world_;
    ServerContext context_;
    Block lua_block_;
    Block scene_block_;
};

}  // namespace ws
