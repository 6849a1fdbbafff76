#include "pack/import.hpp"

#include <fmt/format.h>

#include "core/base/reporters.hpp"
#include "pack/error_count.hpp"
#include "pack/files.hpp"
#include "pack/gltf.hpp"
#include "pack/model.hpp"
#include "pack/obj.hpp"
#include "pack/song.hpp"
#include "pack/sound.hpp"
#include "pack/texture.hpp"

namespace ws {
namespace {

std::optional<std::vector<Byte>> import_texture(Bytes file, std::string_view place, Reporter& reporter) {
    const auto picture = decode_png(file, limits::texture_side, place, reporter);
    return picture ? build_texture(*picture, place, reporter) : std::nullopt;
}

/// For the kinds whose one file becomes one blob.
void import_file(const FolderFile& file, decltype(import_texture)* convert, PackMemo& memo,
                 ImportedAssets& assets, Reporter& reporter) {
    const auto bytes = read_file(file.path, largest_source, reporter, file.place);
    if (!bytes) return;
    Blake2s inputs;
    inputs.add(blake2s(as_bytes(file.place)));
    inputs.add(*bytes);
    auto blob = memo.recall(inputs.finish(), reporter,
                            [&](Reporter& own) { return convert(*bytes, file.place, own); });
    if (blob) assets.entries.push_back({file.kind, file.name, std::move(*blob)});
}

/// A picture that came with a model is named after its hash, so that models share it.
void import_pictures(Mesh& mesh, const std::string& place, ImportedAssets& assets, Reporter& reporter) {
    std::map<std::string, std::string> entry_names;
    for (const auto& [name, picture] : mesh.pictures) {
        auto blob = build_texture(picture, fmt::format("{}, {}", place, name), reporter);
        if (!blob) continue;
        Blake2s hash;
        hash.add(*blob);
        const Digest digest = hash.finish();
        const std::string& entry = entry_names[name] =
            fmt::format("ws/{:02x}", fmt::join(std::span(digest).first(8), ""));
        const auto is_it = [&entry](const PackEntry& other) { return other.name == entry; };
        if (std::none_of(assets.entries.begin(), assets.entries.end(), is_it))
            assets.entries.push_back({EntryKind::texture, entry, std::move(*blob)});
    }
    for (MeshObject& object : mesh.objects) {
        for (MeshTriangle& triangle : object.triangles) triangle.texture = entry_names[triangle.texture];
    }
}

void import_model(const ModelSource& source, UpAxis up, ImportedAssets& assets, Reporter& reporter) {
    const FolderFile& file = source.file;
    std::optional<Mesh> mesh =
        is_gltf(file.place) ? read_gltf(source, reporter) : read_obj(source, up, reporter);
    if (!mesh) return;
    if (!mesh->pictures.empty()) import_pictures(*mesh, file.place, assets, reporter);
    std::optional<BuiltModel> built = build_model(*mesh, file.place, reporter);
    if (!built) return;
    assets.entries.push_back({EntryKind::model, file.name, std::move(built->model)});
    if (!built->shapes.empty())
        assets.entries.push_back({EntryKind::shapes, file.name, std::move(built->shapes)});
    assets.model_textures[file.name].assign(built->textures.begin(), built->textures.end());
    assets.model_lumps[file.name] = std::move(built->lumps);
}

bool check_total(std::size_t bytes, const FolderFile& last, Reporter& reporter) {
    return bytes <= limits::package_bytes ||
           reporter.error(ProblemId::over_budget, last.place,
                          {"takes the experience past its limit of ",
                           limits::package_bytes / limits::kilobyte, " KB; remove some files"});
}

/// Long sounds are slow to convert, so too many of them are refused before any is.
bool check_sounds_total(const std::vector<FolderFile>& files, Reporter& reporter) {
    Silence until_import;
    std::size_t total = 0;
    for (const FolderFile& file : files) {
        if (file.kind != EntryKind::sound) continue;
        if (const auto bytes = read_file(file.path, largest_source, until_import))
            total += least_sound_bytes(*bytes);
        if (!check_total(total, file, reporter)) return false;
    }
    return true;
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
        if (!check_total(total, file, problems)) break;
        entries.push_back({file.kind, file.name, std::move(*bytes)});
    }
    if (problems.any()) return std::nullopt;
    return entries;
}

std::optional<ImportedAssets> import_assets(const std::vector<FolderFile>& files, UpAxis up, PackMemo& memo,
                                            Reporter& reporter) {
    if (!check_sounds_total(files, reporter)) return std::nullopt;
    ErrorCount problems(reporter);
    ImportedAssets assets;
    std::size_t total = 0;
    for (const FolderFile& file : files) {
        const std::size_t first_new = assets.entries.size();
        if (file.kind == EntryKind::model) import_model({file, &files}, up, assets, problems);
        if (file.kind == EntryKind::texture) import_file(file, import_texture, memo, assets, problems);
        if (file.kind == EntryKind::sound) import_file(file, import_sound, memo, assets, problems);
        if (file.kind == EntryKind::song) import_file(file, import_song, memo, assets, problems);
        for (const PackEntry& entry : std::span(assets.entries).subspan(first_new))
            total += entry.bytes.size();
        if (!check_total(total, file, problems)) break;
    }
    if (problems.any()) return std::nullopt;
    return assets;
}

}  // namespace ws
