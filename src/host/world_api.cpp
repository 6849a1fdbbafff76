#include "host/world_api.hpp"

#include "core/base/limits.hpp"
#include "host/world_keeper.hpp"

namespace ws::host {
namespace {

constexpr std::size_t longest_name = 64;
constexpr std::size_t most_invited = 100;
constexpr std::size_t most_files = 65;
constexpr int hour = 3600;

bool is_world_id(std::string_view id) {
    return !id.empty() && id.size() <= longest_name &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
}

WorldRow open_world(const ApiCall& call, const Account& account, const std::string& id) {
    const auto world = world_of(call.database, account.key, id);
    require(world.has_value(), 404, not_invited);
    return *world;
}

WorldRow own_world(const ApiCall& call, const std::string& id) {
    const Account account = call.account();
    WorldRow world = open_world(call, account, id);
    require(world.owner == account.key, 403,
            fmt::format("only the world's owner, {}, can do that", world.owner_name));
    return world;
}

}  // namespace

Json list_worlds(const ApiCall& call) {
    Json worlds = Json::array();
    for (const WorldRow& world : worlds_of(call.database, call.account().key))
        worlds.push_back({{"id", world.id}, {"name", world.name}, {"owner", world.owner_name}});
    return {{"worlds", worlds}};
}

Json share_world(const ApiCall& call) {
    const int most = call.grounds.config.worlds;
    require(most > 0, 403, "this host takes no worlds");
    const Account account = call.account();
    const WorldRow world{worlds::random_id(), call.field("id"), call.field("name"), account.key};
    require(is_world_id(world.id), 400, "a world's id is 1 to 64 small letters, digits, - and _");
    require(!world.name.empty() && world.name.size() <= longest_name, 400, "a world's name is 1 to 64 bytes");
    require(call.grounds.filter.allows(world.name), 400, "that name is not allowed");
    const WorldAdded added = add_world(call.database, world, most);
    require(added != WorldAdded::taken, 409, "someone else has shared this world here; join theirs");
    require(added != WorldAdded::too_many, 409,
            fmt::format("an account shares at most {} here; unshare a world first", most));
    call.grounds.log("has world {} from {}", world.id, account.name);
    return Json::object();
}

Json unshare_world(const ApiCall& call) {
    remove_world(call.database, own_world(call, call.field("id")).key);
    return Json::object();
}

Json invite_builder(const ApiCall& call) {
    const WorldRow world = own_world(call, call.field("id"));
    const std::string guest = in_small_letters(call.field("account"));
    require(has_account(call.database, guest), 404, "this host has no account of that name");
    require(!blocked_by(call.database, guest).contains(world.owner), 403, "that account cannot be invited");
    require(builders_of(call.database, world.key).size() <= most_invited, 409,
            fmt::format("a world has at most {} invited", most_invited));
    set_builder(call.database, world.key, guest, true);
    return Json::object();
}

/// Those who were invited may also take themselves off.
Json uninvite_builder(const ApiCall& call) {
    const Account account = call.account();
    const std::string id = call.field("id");
    const std::string guest = in_small_letters(call.field("account"));
    const WorldRow world = guest == account.key ? open_world(call, account, id) : own_world(call, id);
    require(guest != world.owner, 400, "the owner cannot be uninvited; unshare the world instead");
    require(builders_of(call.database, world.key).contains(guest), 404, "that account is not invited");
    set_builder(call.database, world.key, guest, false);
    return Json::object();
}

Json upload_world_file(const ApiCall& call) {
    const WorldRow world = own_world(call, call.query("id"));
    const WorldFileRow file{call.query("file"), call.query("version")};
    require(file.name == "datapack" || file.name.starts_with("mods/"), 400, "'file' is datapack, or mods/ID");
    if (call.request.body_is_unread) return {};
    require(attempt(call.database, "world files by " + world.owner, 300, hour), 429,
            "too many uploads; try again in an hour");
    std::size_t count = 1;
    std::size_t size = call.request.body.size();
    for (const WorldFileRow& other : files_of_world(call.database, world.key)) {
        if (other.name == file.name) continue;
        ++count;
        size += other.size;
    }
    require(count <= most_files && size <= limits::package_bytes, 413,
            "a world's datapack and mods are at most 65 files and 32 MB together");
    put_world_file(call.database, world.key, file, as_bytes(call.request.body));
    return Json::object();
}

Json download_world_file(const ApiCall& call) {
    const Account account = call.account();
    const WorldRow world = open_world(call, account, call.query("id"));
    require(attempt(call.database, "downloads by " + account.key, 300, hour), 429,
            "too many downloads; try again in an hour");
    const auto file = world_file(call.database, world.key, call.query("file"));
    require(file.has_value(), 404, "the world's owner has not put that file on the host");
    return Json::binary({file->begin(), file->end()});
}

}  // namespace ws::host
