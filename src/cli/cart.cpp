#include "pack/cart.hpp"

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "core/session/replay.hpp"
#include "core/shell/games.hpp"
#include "pack/experience.hpp"
#include "pack/files.hpp"
#include "pack/names.hpp"
#include "pack/writer.hpp"
#include "system/places.hpp"

namespace ws {
namespace {

/// The header of each package in a cart, by its place among the files.
struct Held {
    std::string id;
    Digest content{};
};

bool list_packages(const Cart& cart, const std::string& image, std::vector<Held>& held, Reporter& reporter) {
    const Memory memory(Package::most_memory);
    for (const CartFile& file : cart.files) {
        const MemorySource source(file.bytes);
        Arena arena(memory.block());
        Package package;
        if (!package.open(source, image, arena, reporter)) return false;
        held.push_back({std::string(package.header().id), package.header().content_hash});
    }
    return true;
}

/// It takes the place of a game that has its id.
void add_game(const std::string& path, Cart& cart, std::vector<Held>& held, Terminal& terminal) {
    const auto loaded = load_experience(path, terminal);
    if (!loaded) return;
    const PackageHeader& header = loaded->experience.package.header();
    auto bytes = package_for(cart.platform.variant, loaded->experience.package, terminal);
    if (!bytes) return;
    std::size_t place = 0;
    while (place < held.size() && held[place].id != header.id) ++place;
    if (place == most_console_packages) {
        terminal.error(ProblemId::over_budget, path,
                       {"does not fit: an image holds ", most_console_packages - 1, " games beside the hub"});
        return;
    }
    held.resize(std::max(held.size(), place + 1));
    cart.files.resize(held.size());
    held[place] = {std::string(header.id), header.content_hash};
    cart.files[place] = {LibraryKind::package, std::move(*bytes)};
}

/// One that fails here would fail on the console too, and look like the console's fault.
bool plays_alike(const CartFile& package, ReplayReader& replay, const std::string& path, Output& output) {
    const auto loaded = load_package(package.bytes, path, output);
    if (!loaded) return false;
    const ReplayHeader& header = replay.header();
    const Memory memory(Game::block_bytes(1));
    Game* game = Game::start(loaded->experience, {.seed = header.seed, .screen = header.screen}, output,
                             memory.block());
    for (Tick tick = 0; game != nullptr && tick < header.ticks; ++tick) {
        const ReplayTick& recorded = replay.next();
        if (!game->tick(std::span(recorded.controls).first(1))) return false;
        if (recorded.hash == static_cast<std::uint32_t>(game->session().hash())) continue;
        return output.error(
            ProblemId::replay_mismatch, path,
            {"the state differs from the replay at tick ", tick, "; record it again, with no saves"});
    }
    return game != nullptr;
}

bool add_replay(const std::string& path, LibraryKind kind, Cart& cart, const std::vector<Held>& held,
                Output& reporter) {
    auto bytes = read_file(path, largest_console_replay, reporter);
    ReplayReader replay;
    if (!bytes || !replay.open(*bytes, path, reporter)) return false;
    if (replay.header().players != 1)
        return reporter.error(ProblemId::bad_replay, path, {"a console plays only replays of one player"});
    const auto game = std::find_if(held.begin(), held.end(),
                                   [&](const Held& each) { return each.content == replay.header().content; });
    if (game == held.end()) {
        return reporter.error(ProblemId::bad_replay, path,
                              {"its game is not in the image, or has changed since it was recorded"});
    }
    if (cart.files.size() - held.size() == most_console_packages)
        return reporter.error(ProblemId::over_budget, path,
                              {"an image holds ", most_console_packages, " replays"});
    if (!plays_alike(cart.files[game - held.begin()], replay, path, reporter)) return false;
    cart.files.push_back({kind, std::move(*bytes)});
    return true;
}

}  // namespace

ExitStatus cart_command(const CartArguments& options) {
    const auto* platform = std::find_if(platforms.begin(), platforms.end(),
                                        [&](const Platform& each) { return each.name == options.platform; });
    assert(platform != platforms.end());  // The command line allows no other.
    const std::string extension = extension_of(std::string(platform->built_image));
    if (!options.boot_block.empty() && platform->kind != ImageKind::z64)
        return refuse_usage("--boot-block is for the n64");
    std::error_code error;
    if (std::filesystem::exists(options.output, error) && extension_of(options.output) != extension) {
        return refuse_usage(fmt::format("{} is there already and is not a {}, so it is left alone",
                                        options.output, extension));
    }

    Terminal terminal({.shows_prints = false});
    const std::string image =
        options.image.empty() ? shipped_file(platform->built_image).string() : options.image;
    if (options.image.empty() && !std::filesystem::exists(image, error)) {
        terminal.error(ProblemId::missing_file, image,
                       {"is not there; install the whole of workshop64, or in a checkout run './dev build ",
                        std::string_view(options.platform), "'"});
        return terminal.status();
    }
    const auto bytes = read_file(image, largest_cart, terminal);
    auto cart = bytes ? read_cart(*platform, *bytes, image, terminal) : std::nullopt;
    if (!cart) return terminal.status();
    std::erase_if(cart->files, [](const CartFile& file) { return file.kind != LibraryKind::package; });
    std::vector<Held> held;
    if (!list_packages(*cart, image, held, terminal)) return terminal.status();

    for (const std::string& path : options.experiences) add_game(path, *cart, held, terminal);
    for (const std::string& path : options.replays)
        add_replay(path, LibraryKind::checked_replay, *cart, held, terminal);
    for (const std::string& path : options.benchmarks)
        add_replay(path, LibraryKind::timed_replay, *cart, held, terminal);
    if (!options.boot_block.empty()) {
        const auto block = read_file(options.boot_block, largest_cart, terminal);
        if (!block || !set_boot_block(*cart, *block, options.boot_block, terminal)) return terminal.status();
    }
    const std::vector<Byte> written = write_cart(*cart);
    if (written.size() > platform->largest_image)
        terminal.error(ProblemId::file_too_large, options.output,
                       {"would be over ", platform->largest_image >> 20, " MB; leave a game out"});
    if (!terminal.has_errors() && write_file(options.output, written, terminal)) {
        const auto games =
            std::count_if(held.begin(), held.end(), [](const Held& game) { return game.id != hub_id; });
        fmt::print("{}: {} games, {} bytes\n", options.output, games, written.size());
    }
    return terminal.status();
}

}  // namespace ws
