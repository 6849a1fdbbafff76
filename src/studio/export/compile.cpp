#include "studio/export/compile.hpp"

#include <cstring>
#include <fstream>

#include <fmt/format.h>

#include "core/base/reporters.hpp"
#include "core/base/version.hpp"
#include "core/package/format.hpp"
#include "pack/error_count.hpp"
#include "pack/names.hpp"
#include "pack/try_out.hpp"
#include "site/folder.hpp"
#include "studio/export/players.hpp"
#include "studio/export/room_scene.hpp"
#include "studio/mods/ids.hpp"
#include "system/places.hpp"

namespace ws::worlds {
namespace {

namespace fs = std::filesystem;
using ydoc::Object;

constexpr int usual_players = 4;
constexpr std::size_t most_rooms = 256;
constexpr std::string_view ledger_writer = "export";

/// By place.
using Files = std::map<std::string, std::vector<Byte>>;

void put_text(Files& files, const std::string& place, std::string_view text) {
    files[place] = {text.begin(), text.end()};
}

void put_table(Files& files, const std::string& place, std::string_view about, const Object& table) {
    std::string text = fmt::format("-- {}\nreturn {{\n", about);
    for (const auto& [key, value] : table)
        text += fmt::format("    [{}] = {},\n", lua_text(key), lua_text(value));
    put_text(files, place, text + "}\n");
}

std::string manifest_text(const WorldInfo& info, const Content& content, const std::string& start) {
    std::string id = info.id.substr(0, 32);
    std::erase_if(id, [](char letter) { return !is_plain_word({&letter, 1}); });
    std::string title = info.name.substr(0, limits::name_bytes);
    while (!title.empty() && !format::is_valid_id(title)) title.pop_back();

    const Manifest base = content.datapack.value_or(Manifest{.players = usual_players, .y_up = true});
    std::string text = fmt::format(
        "return {{\n    id = \"world.{}\",\n    title = {},\n    version = 1,\n    api = {},\n    start = "
        "{},\n"
        "    players = {},\n",
        id, lua_text(title.empty() ? "A world" : title), api_version, lua_text(start), base.players);
    if (!base.icon.empty()) text += fmt::format("    icon = {},\n", lua_text(base.icon.view()));
    if (base.chat) text += "    chat = true,\n";
    if (base.y_up) text += "    obj_up = \"y\",\n";
    return text + "}\n";
}

void add_needs(Files& files, const Needs& needs, const Content& content) {
    const auto bytes_of = [&](const std::string& name) { return content.resources.at(name).bytes; };
    for (const std::string& id : needs.textures)
        files[fmt::format("textures/{}.png", file_name_of(id))] = bytes_of(id + ".png");
    Object kinds;
    for (const std::string& id : needs.hooks) {
        kinds[id] = "hooks/" + file_name_of(id);
        files[fmt::format("scripts/server/hooks/{}.lua", file_name_of(id))] = bytes_of(id + ".lua");
    }
    put_table(files, "scripts/server/world/kinds.lua", "The hooks of each kind of block and actor.", kinds);

    // The HUD has its own copy of each icon, since a texture that a scene names is in no other scene.
    Object items;
    for (const ItemType& item : content.items) {
        const std::string icon = "icons/" + file_name_of(item.id);
        items[item.id] = Object{{"title", item.title}, {"icon", icon}};
        files[fmt::format("textures/{}.png", icon)] = bytes_of(item.icon_id + ".png");
    }
    put_table(files, "scripts/shared/world/items.lua", "Every kind of item.", items);
}

/// Runs `first`, each script in `start/`, and then the datapack's own main script, which may never return.
void add_main(Files& files, std::string_view side, std::string first) {
    const std::string folder = fmt::format("scripts/{}/", side);
    const auto add = [&](std::string_view name) { first += fmt::format("require {}\n", lua_text(name)); };
    for (const auto& [place, bytes] : files) {
        if (place.starts_with(folder + "start/")) add(without_extension(place).substr(folder.size()));
    }
    if (auto own = files.extract(folder + "main.lua")) {
        std::string name = "datapack";
        while (files.contains(folder + name + ".lua")) name += '_';
        files[folder + name + ".lua"] = std::move(own.mapped());
        add(name);
    }
    put_text(files, folder + "main.lua", first);
}

struct Arrival {
    std::string room;
    Object saved;  ///< What the runtime's `world/visit` takes.
};

Arrival arrival_of(ydoc::Document& world, const Visit& visit, std::span<const Room> rooms) {
    const SavedPlayer player = visit.peer.empty() ? SavedPlayer{} : read_saved_player(world, visit.peer);
    Arrival arrival{rooms.front().id,
                    {{"inventory", Object(player.inventory.begin(), player.inventory.end())}}};
    for (const std::string& id : {read_info(world).start, player.room, visit.room}) {
        if (read_room(world, id)) arrival.room = id;
    }
    std::optional<Pose> soles = visit.soles;
    if (!soles && visit.room.empty() && player.room == arrival.room) soles = player.soles;
    if (soles) arrival.saved.insert({{"pos", value_of(soles->pos)}, {"heading", 1.0 * soles->rot / degree}});
    return arrival;
}

bool can_be_compiled(ydoc::Document& world, std::string_view name, Reporter& reporter) {
    if (world.has_pending())
        return reporter.error(
            ProblemId::damaged_package, name,
            {"some edits to this world wait for others that have not arrived, so parts of it "
             "may be missing; connect to its host, and try again"});
    const std::size_t rooms = read_rooms(world).size();
    if (rooms == 0) return reporter.error(ProblemId::missing_field, name, {"this world has no room"});
    return rooms <= most_rooms || reporter.error(ProblemId::over_budget, name,
                                                 {"this world has ", rooms, " rooms, and the limit is ",
                                                  most_rooms, "; remove some"});
}

std::optional<Files> files_of(ydoc::Document& world, const Content& content, const Visit& visit,
                              Reporter& reporter) {
    const WorldInfo info = read_info(world);
    if (!can_be_compiled(world, info.name, reporter)) return {};
    Files files;
    for (const auto& [place, file] : content.files) files[place] = file.bytes;

    const std::vector<Room> rooms = read_rooms(world);
    const SceneNames names = scene_names(rooms, content);
    ErrorCount problems(reporter);
    Needs needs;
    for (const Room& room : rooms) {
        put_text(files, fmt::format("scenes/{}.lua", names.at(room.id)),
                 scene_text(room_scene(world, room, {content, visit, rooms, names, needs, problems})));
    }
    if (problems.any()) return {};
    add_needs(files, needs, content);

    const Arrival arrival = arrival_of(world, visit, rooms);
    put_text(files, "experience.lua", manifest_text(info, content, names.at(arrival.room)));
    const bool resumes = !visit.peer.empty() || visit.soles;
    if (!resumes) files.erase("scripts/server/world/visit.lua");
    add_main(files, "server",
             resumes ? fmt::format("require(\"world/visit\")({})\n", lua_text(arrival.saved))
                     : "require \"world\"\n");
    add_main(files, "client", "");
    return files;
}

/// Through a temporary folder, so that the judge of a world is the one of every experience.
std::unique_ptr<LoadedExperience> load_files(const Files& files, Output& output) {
    std::error_code error;
    const auto folder = make_temporary_folder("ws64-world");
    bool is_written = folder.has_value();
    for (auto file = files.begin(); is_written && file != files.end(); ++file) {
        const fs::path path = *folder / file->first;
        create_directories(path.parent_path(), error);
        is_written = !(std::ofstream(path, std::ios::binary) << as_text(file->second) << std::flush).fail();
    }
    if (!is_written)
        output.error(ProblemId::unwritable_file, folder ? folder->native() : "the temporary folder",
                     {"cannot be written: ", std::strerror(errno)});
    auto loaded = is_written ? load_experience(*folder, output) : nullptr;
    if (folder) fs::remove_all(*folder, error);
    return loaded;
}

/// As `ws64 check` does, with the scripts' own lines left out.
bool plays(const Experience& experience, Reporter& reporter) {
    struct Problems final : Unprinted {
        explicit Problems(Reporter& to) : next(to) {}
        void report(const Problem& problem) override { next.report(problem); }
        Reporter& next;
    } problems(reporter);
    return try_out(experience, problems).has_value();
}

bool is_free_or_ours(const fs::path& folder, Reporter& reporter) {
    std::error_code error;
    if (exists(folder / fmt::format(".ws64-{}", ledger_writer), error)) return true;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (entry->path().filename().native().starts_with('.')) continue;
        return reporter.error(ProblemId::name_clash, folder.native(),
                              {"has files that are not of an export, so nothing was written; choose a new or "
                               "empty folder"});
    }
    return true;
}

}  // namespace

bool export_world(ydoc::Document& world, const Content& content, const fs::path& folder, Output& output) {
    const bool is_free = is_free_or_ours(folder, output);
    auto files = files_of(world, content, {}, output);
    const auto loaded = files ? load_files(*files, output) : nullptr;
    if (!loaded || !plays(loaded->experience, output) || !is_free) return false;
    std::vector<SiteFile> listed;
    for (auto& [place, bytes] : *files) listed.push_back({place, std::move(bytes)});
    return write_site(folder, listed, output, ledger_writer);
}

std::unique_ptr<LoadedExperience> compile_world(ydoc::Document& world, const Content& content,
                                                const Visit& visit, Output& output) {
    const auto files = files_of(world, content, visit, output);
    return files ? load_files(*files, output) : nullptr;
}

}  // namespace ws::worlds
