#include "studio/mods/home.hpp"

#include <charconv>
#include <random>

#include <fmt/format.h>

#include "core/base/reporters.hpp"
#include "core/base/suggestion.hpp"
#include "core/package/format.hpp"
#include "core/shell/games.hpp"
#include "pack/error_count.hpp"
#include "pack/files.hpp"
#include "pack/names.hpp"
#include "studio/blocks/data_fields.hpp"
#include "studio/mods/content_files.hpp"
#include "studio/mods/datapacks.hpp"
#include "studio/mods/ids.hpp"
#include "studio/mods/layers.hpp"
#include "studio/worlds/world_file.hpp"

namespace ws::worlds {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view world_extension = ".world";
constexpr std::string_view last_used_file = "last_used.cdml";
constexpr std::string_view peer_file = "peer.cdml";

/// A mod that is not in use should not keep a world from opening.
std::vector<Mod> usable_mods(const fs::path& home, Reporter* to_warn) {
    Silence silence;
    AsWarnings softened(to_warn != nullptr ? *to_warn : silence);
    return find_mods(home / "mods", softened);
}

/// A note is a small file that the program can do without.
void read_note(const fs::path& path, const DataFields::Read& read) {
    Silence silence;
    if (auto bytes = read_file(path, limits::logic_file_bytes, silence))
        DataFields::read_file({std::move(*bytes)}, silence, read);
}

void write_note(const fs::path& path, std::string_view fields, Reporter& reporter) {
    std::error_code error;
    create_directories(path.parent_path(), error);
    AsWarnings softened(reporter);
    std::ignore = write_file(path, as_bytes(fmt::format("{{version: 1, {}}}\n", fields)), softened);
}

/// What a file's name cannot have is spelled as in a URL.
std::string escaped(std::string_view name) {
    std::string text;
    for (const char letter : name) {
        const bool is_awkward = std::string_view("%/\\:*?\"<>|").find(letter) != std::string_view::npos ||
                                static_cast<Byte>(letter) < ' ' || (letter == '.' && text.empty());
        text += is_awkward ? fmt::format("%{:02X}", static_cast<Byte>(letter)) : std::string(1, letter);
    }
    return text;
}

std::string unescaped(std::string_view text) {
    std::string name;
    for (std::size_t at = 0; at < text.size(); ++at) {
        Byte letter = text[at];
        if (letter == '%' && at + 2 < text.size()) {
            std::from_chars(&text[at + 1], &text[at + 2] + 1, letter, 16);
            at += 2;
        }
        name += static_cast<char>(letter);
    }
    return name;
}

/// A mod is needed on both sides if one that is depends on it.
std::vector<ModUse> uses_of(const std::vector<const Mod*>& ordered) {
    std::vector<ModUse> uses;
    std::set<std::string> needed;
    for (auto mod = ordered.rbegin(); (*mod)->id != core_mod; ++mod) {
        const bool is_needed = (*mod)->is_for_both_sides || needed.contains((*mod)->id);
        if (is_needed) needed.insert((*mod)->dependencies.begin(), (*mod)->dependencies.end());
        uses.insert(uses.begin(), {(*mod)->id, (*mod)->version, is_needed});
    }
    return uses;
}

/// `unsaved` stands in for the files of the last mod.
bool lay_mods(Content& content, const std::vector<const Mod*>& ordered, Reporter& reporter,
              const ModFiles* unsaved = nullptr) {
    ErrorCount problems(reporter);
    Layers layers(content, problems);
    for (const Mod* mod : ordered) {
        auto files = unsaved != nullptr && mod == ordered.back() ? *unsaved : read_mod_files(*mod, problems);
        if (files) layers.add(*mod, std::move(*files));
    }
    return read_content(content, problems) && !problems.any();
}

/// As far as can be told while what it depends on may be yet to come.
bool is_sound(const Mod& mod, const ModFiles& files, std::vector<Mod> known, Reporter& reporter) {
    known.push_back(mod);
    Silence silence;
    const auto ordered = order_mods(known, {mod.id}, silence);
    Content content;
    return !ordered || lay_mods(content, *ordered, reporter, &files);
}

bool write_folder(const fs::path& folder, const ModFiles& files, Reporter& reporter) {
    const fs::path staging = folder.parent_path() / ("." + random_id());
    std::error_code error;
    bool is_written = true;
    for (const auto& [place, file] : files) {
        create_directories((staging / place).parent_path(), error);
        is_written = is_written && write_file(staging / place, file.bytes, reporter);
    }
    if (is_written) rename(staging, folder, error);
    if (is_written && error)
        is_written = reporter.error(ProblemId::unwritable_file, folder.native(),
                                    {"cannot be written: ", error.message().c_str()});
    remove_all(staging, error);
    return is_written;
}

bool refuse_to_replace(std::string_view id, Reporter& reporter) {
    return reporter.error(ProblemId::name_clash, id, {"is here already, and was not replaced"});
}

bool refuse_other_id(std::string_view id, std::string_view found, Reporter& reporter) {
    return reporter.error(ProblemId::bad_value, id, {"what came under this name is '", found, "'"});
}

}  // namespace

Home::Home(fs::path folder, std::span<const Bytes> built_in)
    : folder_(std::move(folder)), built_in_(built_in) {}

std::vector<std::string> Home::worlds() const {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder_ / "worlds", error), end; entry != end; entry.increment(error)) {
        std::string name = unescaped(entry->path().stem().native());
        if (file_of(name).filename() == entry->path().filename()) names.push_back(std::move(name));
    }
    std::sort(names.begin(), names.end(), [](const std::string& a, const std::string& b) {
        return std::pair(folded(a), a) < std::pair(folded(b), b);
    });
    return names;
}

fs::path Home::file_of(std::string_view world) const {
    return folder_ / "worlds" / escaped(world).append(world_extension);
}

bool Home::check_exists(std::string_view world, Reporter& reporter) const {
    const std::vector<std::string> names = worlds();
    if (std::find(names.begin(), names.end(), world) != names.end()) return true;
    Suggestion suggestion(world);
    for (const std::string& name : names) suggestion.consider(name);
    return reporter.error(ProblemId::unknown_name, "worlds",
                          {"there is no world '", world, "'", suggestion.hint()});
}

bool Home::check_new_name(std::string_view name, Reporter& reporter) const {
    if (name.find_first_not_of(' ') == std::string_view::npos)
        return reporter.error(ProblemId::bad_file_name, "worlds", {"a world needs a name"});
    if (!format::is_valid_id(name))
        return reporter.error(ProblemId::bad_file_name, "worlds",
                              {"a world's name is at most ", limits::name_bytes,
                               " bytes of UTF-8, with no control characters"});
    for (const std::string& other : worlds()) {
        if (folded(other) == folded(name))
            return reporter.error(ProblemId::name_clash, "worlds",
                                  {"there is a world '", other.c_str(), "' already"});
    }
    return true;
}

bool Home::create(const Recipe& recipe, Output& output) {
    const bool is_named = check_new_name(recipe.name, output);
    const std::vector<Mod> known = usable_mods(folder_, &output);
    const auto ordered = order_mods(known, recipe.mods, output);
    if (!ordered) return false;
    const Room room{"start", "start"};
    const WorldInfo info{world_format,
                         random_id(),
                         recipe.name,
                         recipe.datapack,
                         uses_of(*ordered),
                         room.id,
                         recipe.seed.value_or(std::random_device()())};
    const auto content = load(info, output);
    if (!content) return false;
    const std::string pattern = recipe.pattern.empty() ? std::string(usual_template) : recipe.pattern;
    if (const std::string fault = fault_of_id(pattern, "template", ids_of(content->templates));
        !fault.empty())
        return output.error(ProblemId::unknown_name, "templates", {fault.c_str()});

    ydoc::Document world;
    write_info(world, info);
    if (!is_named || !grow_room(world, room, *content, pattern, info.seed, output) ||
        !WorldFile::create(file_of(recipe.name), world, output))
        return false;
    note_used(info, output);
    return true;
}

bool Home::remove(std::string_view world, Reporter& reporter) const {
    return check_exists(world, reporter) && WorldFile::remove(file_of(world), reporter);
}

std::vector<ModListing> Home::mods(Reporter& reporter) const {
    const std::vector<Mod> known = find_mods(folder_ / "mods", reporter);
    return {known.begin() + 1, known.end()};
}

std::vector<Named> Home::datapacks() const {
    const std::vector<Datapack> found = find_datapacks(built_in_, folder_ / "games");
    return {found.begin(), found.end()};
}

std::string Home::lacks(const WorldInfo& world) const {
    if (world.format > world_format) return "This world needs a newer workshop64.";
    std::vector<std::string> missing;
    if (!world.datapack.empty() && with_id(datapacks(), world.datapack) == nullptr)
        missing.push_back(fmt::format("the datapack '{}'", world.datapack));
    const std::vector<Mod> known = usable_mods(folder_, nullptr);
    for (const ModUse& mod : world.mods) {
        if (mod.is_for_both_sides && with_id(known, mod.id) == nullptr)
            missing.push_back(fmt::format("the mod '{}'", mod.id));
    }
    if (missing.empty()) return {};
    return fmt::format("This world needs {}, which {} not installed.", fmt::join(missing, " and "),
                       missing.size() == 1 ? "is" : "are");
}

bool Home::add_datapack(Content& content, std::string_view id, Output& output) const {
    const auto loaded = open_datapack(id, output);
    if (loaded) content.datapack = loaded->experience.manifest;
    return loaded && unpack_datapack(loaded->experience.package, content.files, output);
}

std::unique_ptr<LoadedExperience> Home::open_datapack(std::string_view id, Output& output) const {
    const std::vector<Datapack> found = find_datapacks(built_in_, folder_ / "games");
    if (const Datapack* datapack = with_id(found, id)) return load_datapack(*datapack, output);
    output.error(ProblemId::unknown_name, "datapacks", {fault_of_id(id, "datapack", ids_of(found)).c_str()});
    return nullptr;
}

std::unique_ptr<Content> Home::load(const WorldInfo& world, Output& output) const {
    if (world.format > world_format) {
        output.error(ProblemId::update_required, world.name,
                     {"update required: this world is of a newer format"});
        return nullptr;
    }
    const std::vector<Mod> known = usable_mods(folder_, &output);
    std::vector<std::string> wanted;
    for (const ModUse& mod : world.mods) {
        if (mod.is_for_both_sides || with_id(known, mod.id) != nullptr) wanted.push_back(mod.id);
    }
    auto content = std::make_unique<Content>();
    const bool has_datapack = world.datapack.empty() || add_datapack(*content, world.datapack, output);
    const auto ordered = order_mods(known, wanted, output);
    return ordered && lay_mods(*content, *ordered, output) && has_datapack ? std::move(content) : nullptr;
}

std::string Home::peer(Reporter& reporter) {
    std::string id;
    read_note(folder_ / peer_file, [&](DataFields& fields) { id = fields.text("id").value_or(""); });
    if (!id.empty()) return id;
    id = random_id();
    write_note(folder_ / peer_file, fmt::format("id: \"{}\"", id), reporter);
    return id;
}

std::vector<std::string> Home::last_used_mods() const {
    std::vector<std::string> ids;
    read_note(folder_ / last_used_file, [&](DataFields& fields) { ids = fields.texts("mods"); });
    const std::vector<Mod> known = usable_mods(folder_, nullptr);
    std::erase_if(ids, [&](const std::string& id) { return with_id(known, id) == nullptr; });
    return ids;
}

void Home::note_used(const WorldInfo& world, Reporter& reporter) {
    std::vector<std::string> ids;
    for (const ModUse& mod : world.mods) {
        if (is_plain_word(mod.id)) ids.push_back('"' + mod.id + '"');
    }
    write_note(folder_ / last_used_file, fmt::format("mods: [{}]", fmt::join(ids, ", ")), reporter);
}

std::optional<std::vector<Byte>> Home::bundle_mod(std::string_view id, Reporter& reporter) const {
    const std::vector<Mod> known = usable_mods(folder_, nullptr);
    const Mod* mod = with_id(known, id);
    if (mod == nullptr)
        reporter.error(ProblemId::unknown_name, "mods", {fault_of_id(id, "mod", ids_of(known)).c_str()});
    const auto files = mod != nullptr ? read_mod_files(*mod, reporter) : std::nullopt;
    return files ? std::optional(to_bundle(*files)) : std::nullopt;
}

std::optional<std::vector<Byte>> Home::bundle_datapack(std::string_view id, Output& output) const {
    const auto loaded = open_datapack(id, output);
    return loaded ? std::optional(loaded->bytes) : std::nullopt;
}

bool Home::install_mod(std::string_view id, Bytes bundle, Output& output) {
    const auto files = from_bundle(bundle, id, output);
    const auto mod = files ? read_mod_manifest(*files, id, output) : std::nullopt;
    if (!mod) return false;
    if (mod->id != id) return refuse_other_id(id, mod->id, output);
    const std::vector<Mod> known = usable_mods(folder_, nullptr);
    const fs::path folder = folder_ / "mods" / id;
    if (std::error_code error; with_id(known, id) != nullptr || exists(folder, error))
        return refuse_to_replace(id, output);
    return is_sound(*mod, *files, known, output) && write_folder(folder, *files, output);
}

bool Home::install_datapack(std::string_view id, Bytes bundle, Output& output) {
    const auto loaded = load_package({bundle.begin(), bundle.end()}, std::string(id), output);
    if (!loaded) return false;
    if (const std::string_view found = loaded->experience.manifest.id.view(); found != id)
        return refuse_other_id(id, found, output);
    const fs::path file = folder_ / "games" / (std::string(id) + ".ws64");
    std::error_code error;
    if (id == hub_id || with_id(datapacks(), id) != nullptr || exists(file, error))
        return refuse_to_replace(id, output);
    create_directories(file.parent_path(), error);
    return write_file(file, bundle, output);
}

}  // namespace ws::worlds
