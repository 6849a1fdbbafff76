#include "site/files.hpp"

#include <fmt/core.h>

#include "pack/experience.hpp"
#include "pack/files.hpp"
#include "system/places.hpp"

namespace ws {

std::filesystem::path usual_player_folder() {
    return shipped_file("workshop64-web");
}

std::optional<PlayerFiles> read_player(const std::filesystem::path& folder, Reporter& reporter) {
    std::error_code error;
    for (const char* needed : {"index.html", "main.js", "engine.js", "engine.wasm"}) {
        if (exists(folder / needed, error)) continue;
        reporter.error(
            ProblemId::missing_file, (folder / needed).native(),
            {"is not there; install the whole of workshop64, or in a checkout run './dev build web'"});
        return {};
    }
    PlayerFiles player;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        auto bytes = read_file(file, largest_package, reporter);
        if (!bytes) return {};
        player.files[file.path().filename()] = std::move(*bytes);
    }
    player.page.html = as_text(player.files.extract("index.html").mapped());
    player.page.engine_bytes = player.files["engine.wasm"].size();

    // Its folder is named by what is in it, so that no browser mixes two players' files from its cache.
    Blake2s hash;
    for (const auto& [name, bytes] : player.files) hash.add(blake2s(bytes));
    player.page.folder = "player-" + to_hex(hash.finish()).substr(0, 12);
    return player;
}

std::vector<SiteFile> files_of(const PlayerFiles& player, const BlobFiles& blobs, const Offer& hub,
                               std::span<const Offer> games) {
    std::vector<SiteFile> files;
    const auto add = [&files](std::string path, const auto& content) {
        files.push_back({std::move(path), {content.begin(), content.end()}});
    };
    for (const auto& [name, bytes] : blobs) add("blobs/" + name, bytes);
    for (const auto& [name, bytes] : player.files) add(fmt::format("{}/{}", player.page.folder, name), bytes);
    add("catalogue.json", write_catalogue(hub, games));
    for (const Offer& game : games) add(page_path_of(game), write_page(player.page, games, &game));
    add("index.html", write_page(player.page, games, nullptr));
    return files;
}

}  // namespace ws
