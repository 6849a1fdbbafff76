#include "pack/folder.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/package/format.hpp"
#include "pack/error_count.hpp"
#include "pack/names.hpp"

namespace ws {
namespace {

namespace fs = std::filesystem;

/// With ignored ones, so that a link to somewhere vast fails quickly.
constexpr std::size_t most_walked = 20000;

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::find(choices.begin(), choices.end(), text) != choices.end();
}

/// "scripts" for "scripts", and for the near misses "Scripts" and "script"; else nothing.
std::string_view layout_folder_like(std::string_view name) {
    const std::string plain = folded(name);
    for (const KindFolder& home : kind_folders) {
        const std::string_view top = home.folder.substr(0, home.folder.find('/'));
        if (plain == top || plain + 's' == top) return top;
    }
    return {};
}

struct Walk {
    fs::path root;
    Reporter& reporter;
    FolderTree tree;
    std::vector<fs::path> ancestors;  ///< With links resolved.
    std::size_t walked = 0;
};

/// The names in one folder, sorted, but for hidden ones.
std::vector<std::string> visible_names(Walk& walk, const std::string& place) {
    std::vector<std::string> names;
    std::error_code failure;
    for (fs::directory_iterator item(walk.root / place, failure); item != fs::directory_iterator();
         item.increment(failure)) {
        if (++walk.walked > most_walked) return {};
        std::string name = item->path().filename();
        if (!name.starts_with('.')) names.push_back(std::move(name));
    }
    if (failure) {
        walk.reporter.error(ProblemId::unreadable_file, place.empty() ? walk.root.native() : place,
                            {"cannot be read as a folder: ", failure.message().c_str()});
    }
    std::sort(names.begin(), names.end());
    return names;
}

void walk_into(Walk& walk, const std::string& place) {
    std::error_code failure;
    const fs::path real = canonical(walk.root / place, failure);
    if (std::find(walk.ancestors.begin(), walk.ancestors.end(), real) != walk.ancestors.end()) {
        walk.reporter.error(ProblemId::bad_file_name, place,
                            {"is a link to a folder that it is in; remove it"});
        return;
    }
    walk.ancestors.push_back(real);
    for (const std::string& name : visible_names(walk, place)) {
        const std::string child = fs::path(place) / name;
        if (!is_directory(walk.root / child, failure)) {
            walk.tree.files.push_back(child);
        } else if (!place.empty() || !layout_folder_like(name).empty()) {
            walk.tree.folders.push_back(child);
            walk_into(walk, child);
        }
    }
    walk.ancestors.pop_back();
}

/// The kind and the name of the entry that a file becomes.
std::optional<FolderFile> classify(std::string_view place) {
    if (place.starts_with('.') || place.find("/.") != std::string_view::npos) return std::nullopt;
    for (const KindFolder& home : kind_folders) {
        const bool is_its_kind =
            extension_of(place) == home.extension || (home.kind == EntryKind::model && is_gltf(place));
        if (!place.starts_with(home.folder) || !is_its_kind) continue;
        const std::string_view name = without_extension(place).substr(home.folder.size());
        if (home.kind == EntryKind::manifest && name != manifest_name) continue;
        return FolderFile{.kind = home.kind, .name = std::string(name), .place = std::string(place)};
    }
    return std::nullopt;
}

/// Warns of a file that its creator most likely expects to be in the package.
void warn_if_misplaced(std::string_view place, Reporter& reporter) {
    const auto warn = [&](Pieces advice) {
        reporter.warning(ProblemId::bad_file_name, place, {"is left out: ", Text<300>(advice)});
    };
    const std::string extension = extension_of(place);
    const std::string_view top = place.substr(0, place.find('/'));
    const std::string_view meant = top == place ? "" : layout_folder_like(top);
    if (!meant.empty() && meant != top) {
        if (is_one_of(extension, {".lua", ".obj", ".gltf", ".glb", ".png", ".wav", ".xm"}))
            warn({"rename the folder '", top, "' to '", meant, "'"});
    } else if (extension == ".lua" && (meant == "scripts" || place == "main.lua")) {
        warn({"scripts go in scripts/server/, scripts/client/ or scripts/shared/"});
    } else if (meant == "models" && is_one_of(extension, {".fbx", ".dae", ".stl"})) {
        warn({"models are OBJ, glTF or GLB files; export it as one"});
    } else if (meant == "textures" &&
               is_one_of(extension, {".jpg", ".jpeg", ".gif", ".bmp", ".tga", ".webp"})) {
        warn({"textures are PNG files; save it as one"});
    } else if (is_one_of(meant, {"sounds", "music"}) &&
               is_one_of(extension,
                         {".wav", ".xm", ".mp3", ".ogg", ".flac", ".mod", ".it", ".s3m", ".mid"})) {
        warn(
            {"sounds are WAV files in sounds/, and songs are XM files in music/; move it, or save it as "
             "one"});
    }
}

void check_clashes(const std::vector<FolderFile>& files, Reporter& reporter) {
    std::map<std::pair<EntryKind, std::string>, const FolderFile*> seen;
    for (const FolderFile& file : files) {
        const auto [first, is_new] = seen.try_emplace({file.kind, folded(file.name)}, &file);
        if (is_new) continue;
        const bool same_format = extension_of(file.place) == extension_of(first->second->place);
        reporter.error(ProblemId::name_clash, file.place,
                       {"differs from ", first->second->place.c_str(),
                        same_format ? " only in case, so they are one file on Windows and macOS"
                                    : " only in its extension, so they have one name",
                        "; rename or remove one"});
    }
}

void check_count(const std::vector<FolderFile>& files, const fs::path& folder, Reporter& reporter) {
    const std::size_t count =
        files.size() + std::count_if(files.begin(), files.end(),
                                     [](const FolderFile& file) { return file.kind == EntryKind::model; });
    if (count <= limits::entries) return;
    reporter.error(ProblemId::over_budget, folder.native(),
                   {"has ", count, " files, counting each model as two, and the limit is ", limits::entries});
}

void report_missing_manifest(const FolderTree& tree, const fs::path& folder, Reporter& reporter) {
    const auto near = std::find_if(tree.files.begin(), tree.files.end(), [](const std::string& place) {
        return folded(place).starts_with(manifest_name) && place.find('/') == std::string::npos;
    });
    const std::string advice =
        near == tree.files.end()
            ? "; every experience folder has one, with its id, title, version, api and start"
            : " (did you mean to give '" + *near + "' that name?)";
    reporter.error(ProblemId::missing_file, path_of(EntryKind::manifest, manifest_name).view(),
                   {"is missing from ", folder.c_str(), advice.c_str()});
}

}  // namespace

FolderTree walk_folder(const fs::path& folder, Reporter& reporter) {
    Walk walk{folder, reporter};
    walk_into(walk, "");
    if (walk.walked > most_walked) {
        reporter.error(
            ProblemId::over_budget, folder.native(),
            {"has more than ", most_walked, " files; move those that the game does not use elsewhere"});
        return {};
    }
    return std::move(walk.tree);
}

bool affects_package(std::string_view place) {
    const bool serves_a_model = is_one_of(extension_of(place), {".mtl", ".bin", ".png", ".jpg", ".jpeg"}) &&
                                classify(std::string(without_extension(place)) + ".obj");
    return serves_a_model || place == packed_assets_file || classify(place);
}

bool is_gltf(std::string_view place) {
    return is_one_of(extension_of(place), {".gltf", ".glb"});
}

bool check_name(const FolderFile& file, Reporter& reporter) {
    const auto refuse = [&](Pieces message) {
        return reporter.error(ProblemId::bad_file_name, file.place, message);
    };
    if (file.name.size() > limits::name_bytes)
        return refuse({"its name is ", file.name.size(), " bytes long, and the limit is ", limits::name_bytes,
                       "; shorten it"});
    if (!format::is_valid_name(file.name))
        return refuse(
            {"its name has a leading dot, a backslash, a control character or bytes that are not UTF-8; "
             "rename it"});
    return is_logic(file.kind) || !file.name.starts_with("ws/") ||
           refuse({"names that start with 'ws/' are the engine's own; rename the folder"});
}

std::optional<std::vector<FolderFile>> list_folder(const fs::path& folder, Reporter& reporter) {
    ErrorCount problems(reporter);
    const FolderTree tree = walk_folder(folder, problems);
    if (problems.any() && tree.files.empty()) return std::nullopt;

    std::vector<FolderFile> files;
    for (const std::string& place : tree.files) {
        if (std::optional<FolderFile> file = classify(place)) {
            file->path = folder / place;
            check_name(*file, problems);
            files.push_back(std::move(*file));
        } else {
            warn_if_misplaced(place, problems);
        }
    }
    std::sort(files.begin(), files.end(), [](const FolderFile& a, const FolderFile& b) {
        return std::tie(a.kind, a.name, a.place) < std::tie(b.kind, b.name, b.place);
    });
    if (files.empty() || files.front().kind != EntryKind::manifest)
        report_missing_manifest(tree, folder, problems);
    check_clashes(files, problems);
    check_count(files, folder, problems);
    if (problems.any()) return std::nullopt;
    return files;
}

}  // namespace ws
