#include "pack/packed_assets.hpp"

#include "core/package/texture.hpp"
#include "pack/decoded_model.hpp"
#include "pack/experience.hpp"
#include "pack/files.hpp"

namespace ws {
namespace {

/// Notes what importing a model would have.
void survey_model(const PackEntry& entry, ImportedAssets& assets) {
    const DecodedModel decoded(entry.bytes);
    const Model* model = decoded.model();
    if (model == nullptr) return;
    const auto point_of = [model](std::uint16_t corner) {
        const Vertex& vertex = model->vertices[corner];
        return Point{1.0 * vertex.x, 1.0 * vertex.y, 1.0 * vertex.z} * (1.0 * model->step / unit);
    };
    std::vector<Facet> facets;
    for (const Surface& surface : model->surfaces) {
        for (const Triangle& triangle : surface.triangles) {
            const auto [a, b, c] = triangle.corners;
            facets.push_back({point_of(a), point_of(b), point_of(c)});
        }
    }
    assets.model_lumps[entry.name] = lumps_of(facets);
    assets.model_textures[entry.name] = decoded.textures();
}

bool has_source(const PackEntry& entry, const std::vector<FolderFile>& files) {
    const EntryKind kind = entry.kind == EntryKind::shapes ? EntryKind::model : entry.kind;
    return std::any_of(files.begin(), files.end(),
                       [&](const FolderFile& file) { return file.kind == kind && file.name == entry.name; });
}

}  // namespace

std::optional<ImportedAssets> read_packed_assets(const std::filesystem::path& folder,
                                                 const std::vector<FolderFile>& files, Reporter& reporter) {
    ImportedAssets assets;
    if (std::error_code error; !exists(folder / packed_assets_file, error)) return assets;
    const auto bytes = read_file(folder / packed_assets_file, largest_package, reporter, packed_assets_file);
    if (!bytes) return {};
    const MemorySource source(*bytes);
    const Memory memory(Package::most_memory);
    Arena arena(memory.block());
    Package package;
    if (!package.open(source, packed_assets_file, arena, reporter)) return {};
    auto entries = entries_for(Variant::canonical, package, reporter);
    if (!entries) return {};
    for (PackEntry& entry : *entries) {
        const bool is_wanted = entry.kind >= EntryKind::model && entry.kind <= EntryKind::song &&
                               entry.variant == Variant::canonical && !entry.left_out;
        if (!is_wanted || has_source(entry, files)) continue;
        if (Texture texture; entry.kind == EntryKind::texture && !read_texture(entry.bytes, texture)) {
            package.damaged(package.find(entry.kind, entry.name), {"is not a texture"}, reporter);
            return {};
        }
        if (entry.kind == EntryKind::model) survey_model(entry, assets);
        assets.entries.push_back({entry.kind, entry.name, std::move(entry.bytes)});
    }
    return assets;
}

void add_packed_assets(ImportedAssets& assets, const ImportedAssets& packed) {
    for (const PackEntry& entry : packed.entries) {
        // A model's own pictures are named after their hashes, so two may bring the same.
        const bool is_there = std::any_of(
            assets.entries.begin(), assets.entries.end(),
            [&](const auto& other) { return other.kind == entry.kind && other.name == entry.name; });
        if (!is_there) assets.entries.push_back(entry);
    }
    assets.model_textures.insert(packed.model_textures.begin(), packed.model_textures.end());
    assets.model_lumps.insert(packed.model_lumps.begin(), packed.model_lumps.end());
}

}  // namespace ws
