#include "host/host.hpp"

#include "host/console.hpp"
#include "host/findings.hpp"
#include "host/reception.hpp"
#include "host/shipment.hpp"
#include "host/signature.hpp"
#include "pack/files.hpp"
#include "system/file.hpp"

namespace ws::host {
namespace {

template <typename Result>
Result or_throw(Result result, const Findings& findings) {
    if (!result) throw std::runtime_error(findings.errors);
    return result;
}

HostConfig completed(HostConfig config) {
    config.largest_packet = largest_input;
    config.largest_world_packet = (static_cast<std::size_t>(config.world_megabytes) + 1) << 20;
    config.largest_upload = limits::package_bytes;
    if (config.threads == 0)
        config.threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    if (config.database.empty()) {
        // It holds passwords' hashes, so it is for its owner alone.
        if (create_directories(config.data)) permissions(config.data, std::filesystem::perms::owner_all);
        config.database = config.data / "host.sqlite";
    } else if (!is_postgres_url(config.database)) {
        throw std::runtime_error(
            "a database's URL starts with postgresql://; without one, the host uses SQLite");
    }
    return config;
}

/// A host on SQLite takes all that it finds there for its own.
File lock_data(const HostConfig& config) {
    File folder = is_postgres_url(config.database) ? File() : File::open(config.data);
    if (folder.is_open() && !folder.lock() && errno == EWOULDBLOCK)
        throw std::runtime_error(config.data.native() +
                                 ": another host is using it; give this one its own with --data");
    return folder;
}

std::string url_of(const HostConfig& config, int port) {
    if (!config.url.empty()) return config.url;
    const bool is_every_address = config.address == "0.0.0.0" || config.address == "::";
    return Url{!config.certificate.empty(), is_every_address ? "localhost" : config.address,
               std::to_string(port)}
        .text();
}

WordFilter filter_of(const HostConfig& config) {
    if (config.words.empty()) return WordFilter();
    Findings findings;
    return WordFilter(as_text(*or_throw(read_file(config.words, 64 * limits::kilobyte, findings), findings)));
}

Shipment hub_of(Bytes package) {
    Findings findings;
    const auto loaded =
        or_throw(load_package({package.begin(), package.end()}, "the hub", findings), findings);
    Shipment hub = *or_throw(shipment_of(*loaded, findings), findings);
    hub.file = {};
    return hub;
}

Grounds& stocked(Grounds& grounds, std::span<const LoadedExperience* const> games) {
    const auto database = grounds.connect();
    prepare_schema(*database);
    if (!is_postgres_url(grounds.config.database)) {
        remove_all_hosts(*database);
        withdraw_offered(*database);
    }
    Findings findings;
    for (int place = 0; const LoadedExperience* game : games)
        offer_release(*database, *or_throw(shipment_of(*game, findings), findings), place++);
    return grounds;
}

}  // namespace

struct Host::Parts {
    Parts(const HostConfig& config, const HostSetup& setup)
        : server(config),
          lock(lock_data(config)),
          grounds{config, to_hex(new_key_seed()).substr(0, 16), url_of(config, port), filter_of(config),
                  Log(setup.log)},
          lobby(stocked(grounds, setup.games)),
          reception(grounds, lobby, worlds, server, hub_of(setup.hub)) {
        server.start(reception);
    }

    HttpServer server;
    File lock;
    int port = server.port();
    Grounds grounds;
    Lobby lobby;
    WorldKeeper worlds{grounds};
    Reception reception;
    Console console{grounds, lobby};
    bool is_stopped = false;
};

Host::Host(const HostSetup& setup) : parts_(std::make_unique<Parts>(completed(setup.config), setup)) {}

Host::~Host() {
    stop();
}

const std::string& Host::url() const {
    return parts_->grounds.url;
}

int Host::port() const {
    return parts_->port;
}

std::string Host::command(std::string_view line) {
    return parts_->console.run(line);
}

std::string Host::console_path() const {
    return parts_->console.path();
}

bool Host::is_drained() const {
    return parts_->grounds.is_draining && parts_->grounds.metrics.players == 0;
}

bool Host::stop() {
    if (std::exchange(parts_->is_stopped, true)) return true;
    Grounds& grounds = parts_->grounds;
    parts_->lobby.close();
    parts_->reception.close();
    grounds.scribe.add([id = grounds.id](Database& database) { remove_host(database, id); });
    const bool are_worlds_stored = parts_->worlds.close();
    const bool is_stored = grounds.scribe.finish() && are_worlds_stored;
    parts_->server.stop();
    grounds.log("stops{}", is_stored ? "" : ", with saves or edits that the database did not take");
    return is_stored;
}

}  // namespace ws::host
