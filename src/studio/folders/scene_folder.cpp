#include "studio/folders/scene_folder.hpp"

#include <set>

#include <fmt/format.h>

#include "core/base/reporters.hpp"
#include "pack/files.hpp"
#include "pack/names.hpp"
#include "studio/folders/lua_source.hpp"
#include "studio/folders/scene_merge.hpp"
#include "studio/folders/scene_reader.hpp"

namespace ws::worlds {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> text_in(const FolderFile& file, Reporter& reporter) {
    const auto bytes = read_file(file.path, limits::logic_file_bytes, reporter, file.place);
    return bytes ? std::optional<std::string>(as_text(*bytes)) : std::nullopt;
}

FolderFile scene_file(const fs::path& folder, const std::string& name) {
    const std::string place = fmt::format("scenes/{}.lua", name);
    return {EntryKind::scene, name, folder / place, place};
}

bool is_there(const fs::path& path) {
    std::error_code failure;
    return fs::exists(fs::symlink_status(path, failure));
}

/// One that no file has, and that the packer passes over.
fs::path path_beside(const fs::path& file, std::string_view ending) {
    fs::path path = fmt::format("{}.{}", file.native(), ending);
    for (int number = 2; is_there(path); ++number)
        path = fmt::format("{}.{}{}", file.native(), ending, number);
    return path;
}

bool write_text(const fs::path& path, std::string_view text, Reporter& reporter) {
    std::error_code failure;
    fs::create_directories(path.parent_path(), failure);
    return write_file(path, as_bytes(text), reporter);
}

bool move_file(const FolderFile& file, const fs::path& to, Reporter& reporter) {
    std::error_code failure = std::make_error_code(std::errc::file_exists);
    if (!is_there(to)) fs::create_directories(to.parent_path(), failure);
    if (!failure) fs::rename(file.path, to, failure);
    return !failure ||
           reporter.error(ProblemId::unwritable_file, file.place,
                          {"cannot be renamed to ", to.filename().c_str(), ": ", failure.message().c_str()});
}

/// So that a file's lines end as they did, and only those that changed differ.
std::string with_line_ends_of(std::string_view old, std::string_view text) {
    const bool has_returns = old.find("\r\n") != std::string_view::npos;
    std::string ended;
    for (const char letter : text) {
        if (letter == '\n' && has_returns) ended += '\r';
        ended += letter;
    }
    return ended;
}

}  // namespace

SceneFolder::SceneFolder(const fs::path& folder, const BlockTypes& types, Output& output)
    : folder_(folder),
      types_(types),
      output_(output),
      watcher_(folder),
      subscription_(document_.observe([this](const ydoc::Event& /*event*/) { has_edits_.reset(); })) {}

std::unique_ptr<SceneFolder> SceneFolder::open(const fs::path& folder, const BlockTypes& types,
                                               Output& output) {
    auto opened = std::make_unique<SceneFolder>(folder, types, output);
    std::error_code failure;
    if (!fs::is_directory(folder, failure)) {
        output.error(ProblemId::unreadable_file, folder.native(), {"is not an experience's folder"});
        return nullptr;
    }
    Silence silence;
    const bool is_read = opened->take_in(silence);
    opened->experience_ = load_experience(folder, opened->memo_, output);
    if (is_read) return opened;
    if (opened->experience_) opened->take_in(output);
    return nullptr;
}

bool SceneFolder::poll() {
    if (!watcher_.changed()) return false;
    Silence silence;
    take_in(silence);
    experience_ = load_experience(folder_, memo_, output_);
    return true;
}

std::vector<std::string> SceneFolder::take_conflicts() {
    return std::exchange(conflicts_, {});
}

bool SceneFolder::take_in(Output& output) {
    const auto listed = list_folder(folder_, output);
    if (!listed) return false;
    has_edits_.reset();
    bool is_read = true;
    std::set<std::string> scenes;
    for (const FolderFile& file : *listed) {
        if (file.kind != EntryKind::scene) continue;
        scenes.insert(file.name);
        is_read = take_in_scene(file, output) && is_read;
    }
    std::vector<std::string> gone;
    for (const auto& [room, file] : files_)
        if (!scenes.contains(file.where.name)) gone.push_back(room);
    for (const std::string& room : gone) take_in_removal(room);
    return take_in_manifest(listed->front(), output) && is_read;
}

/// Empty if it has none.
std::string SceneFolder::room_for(std::string_view scene) const {
    for (const auto& [room, file] : files_)
        if (file.where.name == scene) return room;
    for (const Room& room : read_rooms(document_))
        if (room.name == scene && !files_.contains(room.id)) return room.id;
    return {};
}

bool SceneFolder::take_in_scene(const FolderFile& file, Output& output) {
    const std::optional<std::string> text = text_in(file, output);
    std::string id = room_for(file.name);
    if (text && files_.contains(id) && files_.at(id).text == *text) return true;
    std::optional<SceneNode> tree = text ? read_scene_text(file.name, *text, output) : std::nullopt;
    if (!tree) return false;

    if (id.empty()) id = random_id();
    const std::optional<Room> room = read_room(document_, id);
    std::vector<std::string> conflicts;
    if (!room && files_.erase(id) != 0)
        conflicts.emplace_back("it was removed here and changed on disk; it is kept");
    const SceneDraft& base = files_[id].base;
    const SceneDraft edited = room ? draft_now(*room) : SceneDraft{};
    SceneDraft on_disk = with_ids_of(base, draft_of(std::move(*tree), types_));
    const SceneDraft merged = merge_scenes(base, edited, on_disk, conflicts);
    const Room target = room.value_or(Room{.id = id, .name = file.name, .size = largest_room});
    document_.transact([&] { revise_room(document_, target, edited, merged); }, this);
    files_[id] = {file, *text, std::move(on_disk)};
    for (const std::string& conflict : conflicts) conflicts_.push_back(file.place + ": " + conflict);
    return true;
}

void SceneFolder::take_in_removal(const std::string& room) {
    const std::optional<Room> read = read_room(document_, room);
    if (read && is_edited(*read)) {
        conflicts_.push_back(files_.at(room).where.place +
                             ": it was changed here and removed on disk; it is kept");
    } else {
        document_.transact([&] { erase_room(document_, room); }, this);
    }
    files_.erase(room);
}

bool SceneFolder::take_in_manifest(const FolderFile& file, Output& output) {
    const std::optional<std::string> text = text_in(file, output);
    const std::optional<Manifest> manifest = text ? read_manifest_text(*text, output) : std::nullopt;
    if (!manifest) return false;
    manifest_ = file;
    WorldInfo info = read_info(document_);
    info.format = world_format;
    info.id = manifest->id.view();
    info.name = manifest->title.view();
    if (std::exchange(start_, manifest->start.view()) != manifest->start.view() || start_now().empty())
        info.start = room_for(start_);
    document_.transact([&] { write_info(document_, info); }, this);
    return true;
}

SceneDraft SceneFolder::draft_now(const Room& room) const {
    return draft_of(document_, room, blocks_.try_emplace(room.id, document_, room.id).first->second.grid());
}

bool SceneFolder::is_edited(const Room& room) const {
    const auto file = files_.find(room.id);
    return file == files_.end() || !are_alike(file->second.base, draft_now(room));
}

/// Empty if the world's start is no room.
std::string SceneFolder::start_now() const {
    return read_room(document_, read_info(document_).start).value_or(Room{}).name;
}

bool SceneFolder::has_unsaved_edits() const {
    if (has_edits_) return *has_edits_;
    const std::vector<Room> rooms = read_rooms(document_);
    const auto differs = [this](const Room& room) {
        return is_edited(room) || files_.at(room.id).where.name != room.name;
    };
    has_edits_ = rooms.size() != files_.size() || (!start_now().empty() && start_now() != start_) ||
                 std::any_of(rooms.begin(), rooms.end(), differs);
    return *has_edits_;
}

std::vector<std::string> SceneFolder::losses() const {
    std::vector<std::string> sentences;
    for (const Room& room : read_rooms(document_)) {
        const auto file = files_.find(room.id);
        const std::string lost =
            file != files_.end() && is_edited(room) ? beyond_plain_values(file->second.text) : "";
        if (!lost.empty()) sentences.push_back(fmt::format("{} has {}", file->second.where.place, lost));
        for (const Entity& entity : read_entities(document_, room.id)) {
            if (is_node(entity) || entity.kind.ends_with("cam")) continue;
            sentences.push_back(
                fmt::format("{} cannot hold a {}", scene_file(folder_, room.name).place, entity.kind));
            break;
        }
    }
    return sentences;
}

bool SceneFolder::save() {
    Silence silence;
    take_in(silence);
    has_edits_.reset();
    const std::vector<Room> rooms = read_rooms(document_);
    if (!check_names(rooms)) return false;

    std::vector<std::string> removed;
    for (const auto& [room, file] : files_)
        if (!read_room(document_, room)) removed.push_back(room);
    bool is_saved = true;
    for (const std::string& room : removed) is_saved = save_removal(room) && is_saved;
    for (const Room& room : rooms) is_saved = save_room(room) && is_saved;
    return is_saved && save_start();
}

bool SceneFolder::check_names(std::span<const Room> rooms) {
    bool are_good = true;
    std::set<std::string> names;
    for (const Room& room : rooms) {
        const FolderFile file = scene_file(folder_, room.name);
        are_good = check_name(file, output_) && are_good;
        if (!names.insert(folded(room.name)).second)
            are_good =
                output_.error(ProblemId::name_clash, file.place, {"two rooms have this name; rename one"});
    }
    return are_good;
}

bool SceneFolder::save_removal(const std::string& room) {
    const FolderFile& file = files_.at(room).where;
    if (!move_file(file, path_beside(file.path, "removed"), output_)) return false;
    files_.erase(room);
    return true;
}

bool SceneFolder::save_name(const Room& room, File& file) {
    if (file.where.name == room.name) return true;
    const FolderFile renamed = scene_file(folder_, room.name);
    if (!move_file(file.where, renamed.path, output_)) return false;
    file.where = renamed;
    return true;
}

bool SceneFolder::save_room(const Room& room) {
    const bool is_new = !files_.contains(room.id);
    const bool is_named = is_new || save_name(room, files_.at(room.id));
    if (!is_edited(room)) return is_named;

    const File old = is_new ? File{scene_file(folder_, room.name)} : files_.at(room.id);
    SceneDraft draft = draft_now(room);
    const std::string text = with_line_ends_of(old.text, scene_text(tree_of(draft, types_)));
    Silence silence;
    const bool is_as_known = is_new ? !is_there(old.where.path) : text_in(old.where, silence) == old.text;
    if (!is_as_known)
        output_.error(ProblemId::unwritable_file, old.where.place, {"has changed, and cannot be read"});
    // What could not be opened again is not put in the place of what can.
    if (!is_as_known || !read_scene_text(room.name, text, output_)) return set_aside(room, old.where, text);
    if (!write_text(old.where.path, text, output_)) return false;

    files_[room.id] = {old.where, text, std::move(draft)};
    std::error_code failure;
    if (const auto aside = set_aside_.extract(room.id)) fs::remove(aside.mapped(), failure);
    return is_named;
}

bool SceneFolder::set_aside(const Room& room, const FolderFile& file, std::string_view text) {
    const fs::path& path = set_aside_.try_emplace(room.id, path_beside(file.path, "unsaved")).first->second;
    return write_text(path, text, output_) &&
           output_.error(
               ProblemId::unwritable_file, file.place,
               {"is left as it is; until it can be saved, the room is in ", path.filename().c_str()});
}

bool SceneFolder::save_start() {
    const std::string start = start_now();
    if (start.empty() || start == start_) return true;
    const std::optional<std::string> old = text_in(manifest_, output_);
    if (!old) return false;
    const std::optional<std::string> text = with_text_field(*old, "start", lua_text(start));
    if (!text) {
        return output_.error(
            ProblemId::unwritable_file, manifest_.place,
            {"its 'start' is not a plain text; set it to ", lua_text(start).c_str(), " by hand"});
    }
    if (!write_text(manifest_.path, *text, output_)) return false;
    start_ = start;
    return true;
}

}  // namespace ws::worlds
