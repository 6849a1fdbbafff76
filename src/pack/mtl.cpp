#include "pack/mtl.hpp"

#include <tiny_obj_loader.h>

#include "core/base/suggestion.hpp"
#include "pack/files.hpp"
#include "pack/names.hpp"
#include "pack/wavefront.hpp"

namespace ws {
namespace {

namespace fs = std::filesystem;

/// With forward slashes, and without the quotes that some exporters add.
std::string plain_path(std::string_view written) {
    std::string path(written);
    std::erase(path, '"');
    std::replace(path.begin(), path.end(), '\\', '/');
    return path;
}

void read_color(WavefrontFile& file, MtlMaterial& material) {
    if (!file.has_numbers({1, 3}, "Kd red green blue")) return;
    for (std::size_t channel = 0; channel < material.tint.size(); ++channel) {
        material.tint[channel] = *parse_number(file.words()[channel % file.words().size()]);
    }
    if (std::any_of(material.tint.begin(), material.tint.end(),
                    [](double value) { return value < 0 || value > 2; })) {
        file.error({"colours run from 0 to 1"});
    }
}

/// `-s`, `-o` and `-t` take one to three numbers, but tinyobjloader always takes three words, which can
/// swallow the file's name. This spells the missing numbers out.
std::optional<std::string> with_whole_options(WavefrontFile& file) {
    const std::vector<std::string_view>& words = file.words();
    std::string text;
    const char* copied = file.rest().data();
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string_view option = words[index];
        if (option != "-s" && option != "-o" && option != "-t") continue;
        int given = 0;
        for (; given < 3 && index + 1 < words.size(); ++given, ++index) {
            const std::optional<double> number = parse_number(words[index + 1]);
            if (!number || std::abs(*number) > largest_wavefront_number) break;
        }
        if (given == 0) {
            file.error({"the option ", option, " needs one to three numbers"});
            return std::nullopt;
        }
        const char* end = words[index].data() + words[index].size();
        text.append(copied, end);
        copied = end;
        for (; given < 3; ++given) text += option == "-s" ? " 1" : " 0";
    }
    return text.append(copied, file.rest().data() + file.rest().size());
}

void read_texture(WavefrontFile& file, MtlMaterial& material) {
    const std::optional<std::string> text = with_whole_options(file);
    if (!text) return;
    tinyobj::texture_option_t options{.scale = {1, 1, 1}};
    tinyobj::ParseTextureNameAndOption(&material.texture_file, &options, text->c_str());
    material.texture_place = file.place();
    material.uv_scale = {options.scale[0], options.scale[1]};
    material.uv_offset = {options.origin_offset[0], options.origin_offset[1]};
}

void read_materials(WavefrontFile& file, MtlMaterials& materials) {
    constexpr std::size_t most_materials = 4096;
    MtlMaterial unused;
    MtlMaterial* material = &unused;
    while (file.next()) {
        if (file.keyword() == "newmtl") {
            const auto [found, is_new] = materials.try_emplace(std::string(file.rest()));
            material = is_new ? &found->second : &unused;
        } else if (file.keyword() == "Kd") {
            read_color(file, *material);
        } else if (folded(file.keyword()) == "map_kd") {
            read_texture(file, *material);
        }
        if (materials.size() > most_materials) {
            file.error(
                {"has more than ", most_materials, " materials; export only those that the model uses"});
            return;
        }
    }
    // Maya writes black for a colour that comes from a texture, and nobody means to hide a texture so.
    for (auto& [name, each] : materials) {
        if (!each.texture_file.empty() && each.tint == Tint{}) each.tint = {1, 1, 1};
    }
}

/// Where a file system ignores case, the canonical path still has the case that is stored.
bool exists_in_that_case(const fs::path& path) {
    std::error_code failure;
    const fs::path stored = canonical(path, failure);
    return !failure && (stored.filename() == path.filename() || is_symlink(path, failure));
}

std::vector<std::string> mtl_files_in(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code failure;
    for (fs::directory_iterator item(folder, failure); item != fs::directory_iterator();
         item.increment(failure)) {
        std::string name = item->path().filename();
        if (!name.starts_with('.') && extension_of(name) == ".mtl") names.push_back(std::move(name));
    }
    std::sort(names.begin(), names.end());
    return names;
}

/// How many folders at the end of two paths are the same, with the name counted as one.
int shared_ending(std::string_view a, std::string_view b) {
    int parts = 0;
    for (; !a.empty() && !b.empty() && last_part(a) == last_part(b); ++parts) {
        a.remove_suffix(std::min(a.size(), last_part(a).size() + 1));
        b.remove_suffix(std::min(b.size(), last_part(b).size() + 1));
    }
    return parts;
}

}  // namespace

std::vector<std::string> mtl_paths(std::string_view statement) {
    // Spaces part the names, and are also found in them: only an extension shows where one ends.
    std::string rest = plain_path(statement);
    std::replace(rest.begin(), rest.end(), '\t', ' ');
    const std::string searched = folded(rest);
    std::vector<std::string> paths;
    for (std::size_t start = 0; start < rest.size() && rest[start] != '#';) {
        constexpr std::string_view ending = ".mtl ";
        const std::size_t found = searched.find(ending, start);
        const std::size_t end = found == std::string::npos ? rest.size() : found + ending.size() - 1;
        paths.push_back(rest.substr(start, end - start));
        start = rest.find_first_not_of(' ', end);
    }
    return paths;
}

void read_mtl(const ModelSource& source, const std::string& path, std::string_view place,
              MtlMaterials& materials, Reporter& reporter) {
    const FolderFile& model = source.file;
    const std::string name(last_part(path));
    const fs::path model_folder = folder_part(model.place);
    for (const std::string& relative : {path, name}) {
        const std::string found_place = (model_folder / relative).lexically_normal();
        if (!source.may_read(relative)) continue;
        const fs::path found = model.path.parent_path() / relative;
        if (extension_of(name) != ".mtl" || !exists_in_that_case(found)) continue;
        WavefrontFile file(found, found_place, reporter);
        read_materials(file, materials);
        return;
    }
    const std::vector<std::string> names = mtl_files_in(model.path.parent_path());
    Suggestion suggestion(name);
    for (const std::string& known : names) suggestion.consider(known);
    reporter.error(
        ProblemId::missing_file, place,
        {"there is no '", name.c_str(), "' in ", model_folder.empty() ? "./" : model_folder.c_str(),
         suggestion.hint(), "; put the MTL file beside the model"});
}

std::optional<std::string> find_texture(const MtlMaterial& material, const FolderFile& model,
                                        const std::vector<FolderFile>& files, Reporter& reporter) {
    const std::string path = plain_path(material.texture_file);
    const std::string_view wanted = without_extension(path);
    // Among those of the right name, the best shares the most folders with the path, then the model's folder,
    // then lies directly in textures/.
    std::multimap<std::tuple<int, bool, bool>, const FolderFile*, std::greater<>> ranked;
    for (const FolderFile& file : files) {
        if (file.kind != EntryKind::texture) continue;
        const int shared = shared_ending(wanted, without_extension(file.place));
        const std::string_view folder = folder_part(file.name);
        if (shared > 0) ranked.insert({{shared, folder == folder_part(model.name), folder.empty()}, &file});
    }
    if (ranked.empty()) {
        Suggestion suggestion(last_part(wanted));
        for (const FolderFile& file : files) {
            if (file.kind == EntryKind::texture) suggestion.consider(last_part(file.name));
        }
        reporter.error(ProblemId::missing_file, material.texture_place.view(),
                       {"there is no texture '", last_part(wanted), "'", suggestion.hint(), "; add textures/",
                        last_part(wanted), ".png"});
        return std::nullopt;
    }
    const auto best = ranked.begin();
    if (ranked.count(best->first) == 1) return best->second->name;
    reporter.error(ProblemId::name_clash, material.texture_place.view(),
                   {"'", last_part(path), "' could be ", best->second->place.c_str(), " or ",
                    std::next(best)->second->place.c_str(), "; write its folder too"});
    return std::nullopt;
}

std::optional<std::string> load_picture(const MtlMaterial& material, const ModelSource& source, Mesh& mesh,
                                        Reporter& reporter) {
    const std::string path = plain_path(material.texture_file);
    const std::string name(last_part(path));
    for (const std::string& relative : {fs::path(path).lexically_normal().string(), name}) {
        const fs::path found = source.file.path.parent_path() / relative;
        std::error_code failure;
        if (!source.may_read(relative) || !exists(found, failure)) continue;
        if (mesh.pictures.contains(relative)) return relative;
        const auto bytes = read_file(found, largest_source, reporter);
        auto picture = bytes ? decode_png(*bytes, source.longest_picture_side(), found.native(), reporter)
                             : std::nullopt;
        if (!picture) return std::nullopt;
        mesh.pictures[relative] = std::move(*picture);
        return relative;
    }
    reporter.error(ProblemId::missing_file, material.texture_place.view(),
                   {"there is no picture '", name.c_str(), "'; put it beside the model"});
    return std::nullopt;
}

}  // namespace ws
