#include "studio/mods/mod.hpp"

#include <set>

#include <fmt/format.h>

#include "core/base/byte_stream.hpp"
#include "pack/error_count.hpp"
#include "pack/files.hpp"
#include "pack/folder.hpp"
#include "pack/names.hpp"
#include "studio/blocks/data_fields.hpp"
#include "studio/mods/built_in_mods.hpp"
#include "studio/mods/ids.hpp"

namespace ws::worlds {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view manifest_file = "mod.cdml";
constexpr std::string_view bundle_magic = "WSMD";
constexpr int mod_format = 1;
constexpr std::size_t most_files = 1000;
constexpr std::size_t most_walked = 20 * most_files;
constexpr std::size_t most_bytes = std::size_t{8} << 20;
constexpr std::size_t longest_place = 255;

/// Hidden files, notes and an editor's leavings are no part of a mod.
bool belongs(std::string_view place) {
    const bool is_tame = place.size() <= longest_place && place.find("/.") == std::string_view::npos &&
                         place.find("//") == std::string_view::npos &&
                         std::none_of(place.begin(), place.end(), [](Byte each) { return each < ' '; });
    if (!is_tame) return false;
    constexpr std::string_view overlay = "datapack/";
    if (place.starts_with(overlay)) return affects_package(place.substr(overlay.size()));
    const std::string extension = extension_of(place);
    return place == manifest_file || (place.starts_with("data/") &&
                                      (extension == ".cdml" || extension == ".png" || extension == ".lua"));
}

bool refuse_size(std::string_view place, Reporter& reporter) {
    return reporter.error(ProblemId::over_budget, place,
                          {"a mod holds at most ", most_files, " files and ", most_bytes >> 20, " MB"});
}

ModFiles built_in_files(std::string_view id) {
    ModFiles files;
    for (const auto& [path, bytes] : built_in_mod_files()) {
        const std::size_t slash = path.find('/');
        if (path.substr(0, slash) == id && belongs(path.substr(slash + 1))) {
            files.emplace(path.substr(slash + 1),
                          Resource{{bytes.begin(), bytes.end()}, fmt::format("mods/{}", path)});
        }
    }
    return files;
}

std::optional<Mod> read_folder_manifest(const fs::path& folder, Reporter& reporter) {
    const fs::path file = folder / manifest_file;
    auto bytes = read_file(file, most_bytes, reporter);
    if (!bytes) return {};
    auto mod = read_mod_manifest({{std::string(manifest_file), {std::move(*bytes), file}}}, {}, reporter);
    if (mod) mod->folder = folder;
    return mod;
}

std::set<fs::path> folders_in(const fs::path& folder) {
    std::set<fs::path> folders;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (entry->is_directory(error) && !entry->path().filename().native().starts_with('.'))
            folders.insert(entry->path());
    }
    return folders;
}

}  // namespace

std::optional<Mod> read_mod_manifest(const ModFiles& files, std::string_view place, Reporter& reporter) {
    const auto manifest = files.find(manifest_file);
    if (manifest == files.end()) {
        reporter.error(ProblemId::missing_file, place, {"has no ", manifest_file});
        return {};
    }
    ErrorCount problems(reporter);
    Mod mod;
    mod.manifest_place = manifest->second.place;
    DataFields::read_file(manifest->second, problems, [&](DataFields& fields) {
        for (const char* key : {"format", "id", "title", "version"}) fields.require(key);
        if (fields.number("format", 1, 1e9) > mod_format)
            fields.complain("format", ProblemId::update_required, "update required: it is of a newer format");
        mod.id = fields.text("id").value_or("unnamed");
        if (!is_plain_word(mod.id))
            fields.complain("id", ProblemId::bad_value,
                            "'id' must be up to 56 small letters, digits, '-' and '_'");
        mod.title = fields.text("title").value_or("");
        mod.version = fields.any_as_text("version").value_or("");
        mod.description = fields.text("description").value_or("");
        mod.dependencies = fields.texts("dependencies");
        mod.is_for_both_sides = fields.flag("both_sides").value_or(true);
    });
    return problems.any() ? std::nullopt : std::optional(std::move(mod));
}

std::vector<Mod> find_mods(const fs::path& folder, Reporter& reporter) {
    std::vector<Mod> mods;
    const auto add = [&](std::optional<Mod> mod) {
        if (!mod) return;
        const Mod* other = with_id(mods, mod->id);
        if (other == nullptr) return mods.push_back(std::move(*mod));
        reporter.error(
            ProblemId::name_clash, mod->manifest_place,
            {"has the same id as ", other->folder.empty() ? "a built-in mod" : other->folder.c_str(),
             ", so it is left out; give it another"});
    };
    for (const auto& [path, bytes] : built_in_mod_files()) {
        const std::string_view id = path.substr(0, path.find('/'));
        if (path.substr(id.size() + 1) == manifest_file)
            add(read_mod_manifest(built_in_files(id), id, reporter));
    }
    std::stable_partition(mods.begin(), mods.end(), [](const Mod& mod) { return mod.id == core_mod; });
    for (const fs::path& each : folders_in(folder)) add(read_folder_manifest(each, reporter));
    return mods;
}

std::optional<ModFiles> read_mod_files(const Mod& mod, Reporter& reporter) {
    if (mod.folder.empty()) return built_in_files(mod.id);
    ErrorCount problems(reporter);
    ModFiles files;
    std::size_t walked = 0;
    std::size_t total = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator
             entry(mod.folder, fs::directory_options::follow_directory_symlink, error),
         end;
         entry != end; entry.increment(error)) {
        if (++walked > most_walked || files.size() > most_files || total > most_bytes) break;
        if (entry->path().filename().native().starts_with('.')) entry.disable_recursion_pending();
        const std::string place = entry->path().lexically_relative(mod.folder);
        if (!belongs(place) || entry->is_directory(error)) continue;
        auto bytes = read_file(entry->path(), most_bytes, problems);
        total += bytes ? bytes->size() : 0;
        if (bytes) files[place] = {std::move(*bytes), entry->path()};
    }
    if (error)
        problems.error(ProblemId::unreadable_file, mod.folder.native(),
                       {"cannot be read: ", error.message().c_str()});
    if (walked > most_walked || files.size() > most_files || total > most_bytes)
        refuse_size(mod.folder.native(), problems);
    return problems.any() ? std::nullopt : std::optional(std::move(files));
}

std::vector<Byte> to_bundle(const ModFiles& files) {
    constexpr std::size_t header_bytes = 8;
    constexpr std::size_t bytes_of_sizes = 5;
    std::size_t size = header_bytes;
    for (const auto& [place, file] : files) size += bytes_of_sizes + place.size() + file.bytes.size();
    std::vector<Byte> bundle(size);
    ByteWriter writer(bundle);
    writer.bytes(as_bytes(bundle_magic));
    writer.u16(mod_format);
    writer.u16(static_cast<std::uint32_t>(files.size()));
    for (const auto& [place, file] : files) {
        writer.short_text(place);
        writer.u32(static_cast<std::uint32_t>(file.bytes.size()));
        writer.bytes(file.bytes);
    }
    return bundle;
}

std::optional<ModFiles> from_bundle(Bytes bundle, std::string_view place, Reporter& reporter) {
    const auto refuse = [&](ProblemId id, const char* cause) {
        reporter.error(id, place, {cause});
        return std::nullopt;
    };
    ByteReader reader(bundle);
    if (as_text(reader.bytes(bundle_magic.size())) != bundle_magic)
        return refuse(ProblemId::not_a_package, "is not a mod");
    if (reader.u16() > mod_format)
        return refuse(ProblemId::update_required, "update required: it is of a newer format");
    ModFiles files;
    std::size_t total = 0;
    for (int left = reader.u16(); left > 0 && !reader.failed(); --left) {
        const std::string_view name = reader.short_text();
        const Bytes bytes = reader.bytes(reader.u32());
        if (!reader.failed() && !belongs(name))
            return refuse(ProblemId::bad_file_name, "has a file that no mod may have");
        files.emplace(name, Resource{{bytes.begin(), bytes.end()}, fmt::format("{}/{}", place, name)});
        total += bytes.size();
    }
    if (reader.failed() || !reader.rest().empty()) return refuse(ProblemId::damaged_package, "is damaged");
    if (files.size() <= most_files && total <= most_bytes) return files;
    refuse_size(place, reporter);
    return {};
}

}  // namespace ws::worlds
