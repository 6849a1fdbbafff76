#include "pack/fit.hpp"

#include <fmt/format.h>

#include "pack/collision.hpp"
#include "pack/error_count.hpp"
#include "pack/files.hpp"
#include "pack/fit_picture.hpp"
#include "pack/gltf.hpp"
#include "pack/model.hpp"
#include "pack/names.hpp"
#include "pack/obj.hpp"
#include "pack/rig.hpp"
#include "pack/simplify.hpp"
#include "pack/song.hpp"
#include "pack/swatch.hpp"

namespace ws {
namespace {

namespace fs = std::filesystem;

using Notes = std::vector<std::string>;

void fit_picture(Picture& picture, int width, int height, std::string_view name, Notes& notes) {
    if (width != picture.width || height != picture.height) {
        notes.push_back(
            fmt::format("shrank {} from {}x{} to {}x{}", name, picture.width, picture.height, width, height));
        picture = shrink(picture, width, height);
    }
    if (std::any_of(picture.pixels.begin(), picture.pixels.end(),
                    [](const Pixel& pixel) { return pixel.alpha % 255 != 0; }))
        notes.push_back(fmt::format("made the partly transparent pixels of {} clear or opaque", name));
    const int colors = count_colors(picture);
    quantise(picture);
    if (colors > limits::texture_colors)
        notes.push_back(fmt::format("reduced {} from {} colours to {}", name, colors, count_colors(picture)));
}

std::optional<std::vector<Byte>> fit_texture(const FolderFile& file, Notes& notes, Reporter& reporter) {
    const auto bytes = read_file(file.path, largest_source, reporter, file.place);
    auto picture =
        bytes ? decode_png(*bytes, ModelSource::longest_loose_picture, file.place, reporter) : std::nullopt;
    if (!picture) return std::nullopt;
    const int longest = std::max({picture->width, picture->height, limits::texture_side});
    const auto fitted = [longest](int side) {
        return std::max(scale(side, limits::texture_side, longest), 1);
    };
    fit_picture(*picture, fitted(picture->width), fitted(picture->height), "it", notes);
    return encode_png(*picture);
}

/// UVs stretch a model's picture over its faces, so its sides shrink each on its own.
void fit_pictures(Mesh& mesh, Notes& notes) {
    for (auto& [name, picture] : mesh.pictures) {
        if (sample_swatch(mesh, name)) {
            notes.push_back(fmt::format("sampled the swatch {} ({}x{}) into vertex colours", name,
                                        picture.width, picture.height));
        } else {
            fit_picture(picture, std::min(picture.width, limits::texture_side),
                        std::min(picture.height, limits::texture_side), name, notes);
        }
    }
}

void describe(const Mesh& mesh, Notes& notes) {
    constexpr std::size_t most_listed = 16;
    const auto list = [&](std::string_view what, const auto& named) {
        std::vector<std::string_view> names;
        for (const auto& each : named) {
            if (!each.name.empty()) names.push_back(each.name);
        }
        const std::size_t listed = std::min(names.size(), most_listed);
        if (listed > 0)
            notes.push_back(fmt::format("{}: {}{}", what, fmt::join(std::span(names).first(listed), ", "),
                                        listed < names.size() ? ", ..." : ""));
    };
    Bounds bounds;
    for (const MeshObject& object : mesh.objects) {
        if (is_collision_name(object.name)) continue;
        for (const MeshTriangle& triangle : object.triangles) {
            for (const MeshCorner& corner : triangle.corners) bounds.include(corner.position);
        }
    }
    const auto [x, y, z] = bounds.size();
    notes.push_back(
        fmt::format("{} triangles, size = {{{:.3g}, {:.3g}, {:.3g}}}", count_drawn(mesh), x, y, z));
    std::vector<SubObject> posable;
    for (const int object : objects_with_faces(mesh)) posable.push_back({mesh.objects[object].name});
    list("sub-objects", posable);
    list("animations", mesh.animations);
}

std::optional<std::vector<Byte>> fit_model(const FolderFile& file, const FitOptions& options, Notes& notes,
                                           Reporter& reporter) {
    ErrorCount problems(reporter);
    const bool is_obj = !is_gltf(file.place);
    std::optional<Mesh> mesh = is_obj ? read_obj({file}, options.up, problems) : read_gltf({file}, problems);
    if (!mesh || problems.any()) return std::nullopt;
    if (is_obj)
        notes.emplace_back(
            options.up == UpAxis::y
                ? "stood it with its Y axis up, whatever obj_up says; if it lies on its back, add --up z"
                : "turned its Z axis up");
    if (!is_obj && options.up == UpAxis::z)
        notes.emplace_back("left it unturned, since glTF always has Y up");

    fit_pictures(*mesh, notes);
    const std::size_t before = count_drawn(*mesh);
    simplify(*mesh, options.triangles);
    const std::size_t after = count_drawn(*mesh);
    if (after < before) notes.push_back(fmt::format("simplified it from {} triangles to {}", before, after));
    if (after == 0 && before > 0) {
        reporter.error(ProblemId::bad_model, file.place,
                       {"has nothing left at ", options.triangles, " triangles; allow it more"});
        return std::nullopt;
    }
    if (!build_model(*mesh, file.place, reporter)) return std::nullopt;
    describe(*mesh, notes);
    return encode_glb(*mesh);
}

std::optional<std::vector<Byte>> fit_audio(const FolderFile& file, Notes& notes, Reporter& reporter) {
    const auto bytes = read_file(file.path, largest_source, reporter, file.place);
    auto fitted = bytes ? (file.kind == EntryKind::song ? fit_song : fit_sound)(*bytes, file.place, reporter)
                        : std::nullopt;
    if (!fitted) return std::nullopt;
    if (!fitted->changes.empty()) notes.push_back(fitted->changes);
    return std::move(fitted->file);
}

std::optional<EntryKind> kind_of(std::string_view name) {
    const std::string extension = extension_of(name);
    if (is_gltf(name)) return EntryKind::model;
    if (extension == ".ogg" || extension == ".flac" || extension == ".mp3") return EntryKind::sound;
    for (const KindFolder& home : kind_folders) {
        if (!is_logic(home.kind) && home.extension == extension) return home.kind;
    }
    return std::nullopt;
}

/// Reports a file that would be lost, or would have the same name in the package.
bool check_target(const FolderFile& file, const fs::path& target, Reporter& reporter) {
    std::error_code failure;
    if (equivalent(file.path, target, failure)) {
        return reporter.error(
            ProblemId::name_clash, file.place,
            {"would be written over by its own import; move it out of the experience folder first"});
    }
    for (fs::directory_iterator item(target.parent_path(), failure); item != fs::directory_iterator();
         item.increment(failure)) {
        const std::string name = item->path().filename();
        const bool is_packed = extension_of(name) == target.extension() || kind_of(name) == EntryKind::model;
        if (!is_packed || name == target.filename() || folded(without_extension(name)) != folded(file.name))
            continue;
        return reporter.error(ProblemId::name_clash, item->path().native(),
                              {"has the name '", file.name.c_str(),
                               "' already; rename it, or move it out of the experience folder"});
    }
    return true;
}

}  // namespace

std::optional<Fitted> fit_into_folder(const fs::path& file, const fs::path& folder, const FitOptions& options,
                                      Reporter& reporter) {
    const std::optional<EntryKind> kind = kind_of(file.native());
    if (!kind) {
        reporter.error(ProblemId::bad_file_name, file.native(),
                       {"is not an OBJ, glTF, GLB, PNG, WAV or XM file; export it as one"});
        return std::nullopt;
    }
    // The dot gives a bare name a folder to look in.
    const FolderFile source{*kind, file.stem(), "." / file, file};
    if (!check_name(source, reporter)) return std::nullopt;
    Fitted fitted{*kind == EntryKind::model ? "models/" + source.name + ".glb"
                                            : path_of(*kind, source.name).c_str()};
    const fs::path target = folder / fitted.place;
    if (!check_target(source, target, reporter)) return std::nullopt;

    std::optional<std::vector<Byte>> bytes;
    switch (*kind) {
    case EntryKind::model: bytes = fit_model(source, options, fitted.notes, reporter); break;
    case EntryKind::texture: bytes = fit_texture(source, fitted.notes, reporter); break;
    default: bytes = fit_audio(source, fitted.notes, reporter); break;
    }
    if (!bytes) return std::nullopt;
    std::error_code failure;  // Writing reports it.
    create_directory(target.parent_path(), failure);
    if (!write_file(target, *bytes, reporter)) return std::nullopt;
    return fitted;
}

}  // namespace ws
