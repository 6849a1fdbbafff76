#include "pack/import.hpp"

#include "pack/error_count.hpp"
#include "pack/files.hpp"
#include "pack/model.hpp"
#include "pack/obj.hpp"
#include "pack/texture.hpp"

namespace ws {
namespace {

/// Far above what a texture needs, so that an ordinary photograph is refused for its sides, which says more.
constexpr std::size_t largest_png = 32 * limits::kilobyte * limits::kilobyte;

void import_texture(const FolderFile& file, ImportedAssets& assets, Reporter& reporter) {
    const auto bytes = read_file(file.path, largest_png, reporter, file.place);
    if (!bytes) return;
    const auto picture = decode_png(*bytes, limits::texture_side, file.place, reporter);
    if (!picture) return;
    if (auto blob = build_texture(*picture, file.place, reporter)) {
        assets.entries.push_back({EntryKind::texture, file.name, std::move(*blob)});
    }
}

void import_model(const FolderFile& file, const std::vector<FolderFile>& files, UpAxis up,
                  ImportedAssets& assets, Reporter& reporter) {
    const std::optional<Mesh> mesh = read_obj(file, files, up, reporter);
    if (!mesh) return;
    std::optional<BuiltModel> built = build_model(*mesh, file.place, reporter);
    if (!built) return;
    assets.entries.push_back({EntryKind::model, file.name, std::move(built->model)});
    if (!built->shapes.empty())
        assets.entries.push_back({EntryKind::shapes, file.name, std::move(built->shapes)});
    assets.model_textures[file.name] = std::move(built->textures);
}

}  // namespace

std::optional<std::vector<PackEntry>> import_logic(const std::vector<FolderFile>& files, Reporter& reporter) {
    ErrorCount problems(reporter);
    std::vector<PackEntry> entries;
    std::size_t total = 0;
    for (const FolderFile& file : files) {
        if (!is_logic(file.kind)) continue;
        auto bytes = read_file(file.path, limits::logic_file_bytes, problems, file.place);
        if (!bytes) continue;
        total += bytes->size();
        if (total > limits::package_bytes) {
            problems.error(ProblemId::over_budget, file.place,
                           {"takes the experience past its limit of ",
                            limits::package_bytes / limits::kilobyte, " KB; remove some files"});
            break;
        }
        entries.push_back({file.kind, file.name, std::move(*bytes)});
    }
    if (problems.any()) return std::nullopt;
    return entries;
}

std::optional<ImportedAssets> import_assets(const std::vector<FolderFile>& files, UpAxis up,
                                            Reporter& reporter) {
    ErrorCount problems(reporter);
    ImportedAssets assets;
    for (const FolderFile& file : files) {
        if (file.kind == EntryKind::model) import_model(file, files, up, assets, problems);
        if (file.kind == EntryKind::texture) import_texture(file, assets, problems);
    }
    if (problems.any()) return std::nullopt;
    return assets;
}

}  // namespace ws
