#include "host/web_site.hpp"

#include <nlohmann/json.hpp>

#include "host/findings.hpp"

namespace ws::host {
namespace {

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

const char* type_of(std::string_view name) {
    if (name.ends_with(".js")) return "text/javascript";
    if (name.ends_with(".css")) return "text/css";
    return name.ends_with(".wasm") ? "application/wasm" : "application/octet-stream";
}

/// For a file whose path holds a hash of it.
Response for_ever(std::string_view name, std::string_view bytes) {
    return {
        200, std::string(bytes), type_of(name), {{"Cache-Control", "public, max-age=31536000, immutable"}}};
}

std::vector<Offer> listed_games(Database& database) {
    const std::vector<Release> releases = find_releases(database, "", 0, WebSite::most_listed);
    return {releases.begin(), releases.end()};
}

/// A static site's, and what tells the player that there is a host behind it.
std::string hosted_catalogue(const Offer& hub, const std::vector<Offer>& games) {
    auto catalogue = nlohmann::ordered_json::parse(write_catalogue(hub, games));
    catalogue["online"] = true;
    for (std::size_t place = 0; place < games.size(); ++place)
        catalogue["games"][place]["private_server"] = games[place].manifest.private_server;
    return catalogue.dump();
}

}  // namespace

WebSite::WebSite(Shipment hub, Grounds& grounds)
    : hub_(static_cast<const Offer&>(hub.release)), hub_blobs_(std::move(hub.blobs)) {
    const std::string& folder = grounds.config.player;
    Findings findings;
    player_ = read_player(folder.empty() ? usual_player_folder() : std::filesystem::path(folder), findings);
    if (!player_ && !folder.empty()) throw std::runtime_error(findings.errors);
    if (!player_)
        grounds.log(
            "has no web player for browsers; install the whole of workshop64, or in a checkout run './dev "
            "build web'");
}

Response WebSite::get(std::string_view path, Database& database) const {
    if (path == "/" || path == "/index.html") return page("", database);
    if (path == "/catalogue.json")
        return {200, hosted_catalogue(hub_, listed_games(database)), "application/json"};
    if (take_prefix(path, "/play/")) {
        if (path.ends_with(".html") && !current_release(database, path)) path.remove_suffix(5);
        if (!path.empty()) return page(path, database);
    } else if (take_prefix(path, "/blobs/")) {
        if (const auto own = hub_blobs_.find(std::string(path)); own != hub_blobs_.end())
            return for_ever(path, as_text(own->second));
        if (const auto file = blob_file(database, path)) return for_ever(path, *file);
    } else if (player_ && take_prefix(path, "/" + player_->page.folder + "/")) {
        if (const auto file = player_->files.find(std::string(path)); file != player_->files.end())
            return for_ever(path, as_text(file->second));
    }
    return {404, "There is nothing at this address.\n"};
}

Response WebSite::page(std::string_view id, Database& database) const {
    const auto game = current_release(database, id);
    if (!game && !id.empty()) return {404, "This host has no game with that id.\n"};
    if (!player_) return {503, "This host has no web player. Open its address with 'ws64 play'.\n"};
    return {200, write_page(player_->page, listed_games(database), game ? &*game : nullptr),
            "text/html; charset=utf-8"};
}

}  // namespace ws::host
