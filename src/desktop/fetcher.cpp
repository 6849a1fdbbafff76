#include "desktop/fetcher.hpp"

#include "core/base/reporters.hpp"
#include "delivery/hex.hpp"
#include "host/transport/client.hpp"

namespace ws {

Fetcher::Fetcher(std::string address, const HostedGame& game, const GameCache& cache, Reporter& reporter)
    : address_(std::move(address)), id_(game.manifest.id.view()), cache_(&cache), reporter_(&reporter) {
    Silence unheard;
    if (auto bytes = cache.read(id_)) {
        cached_bytes_ = std::make_shared<Download>(std::move(*bytes));
        cached_ = Opened::from(*cached_bytes_, id_, unheard);
    }
    std::vector<Byte> scratch(Package::largest_blob);
    is_kept_ = cached_ && cached_->experience.package.header().content_hash == game.content &&
               cached_->experience.package.verify(scratch, unheard);
    Courier& courier = *this;
    download_ = is_kept_ ? cached_bytes_ : std::make_shared<Download>(id_, game.head, courier);
}

std::optional<std::vector<Byte>> Fetcher::cached_blob(std::string_view name) const {
    if (!cached_) return {};
    const Package& package = cached_->experience.package;
    for (const Entry& entry : package.entries()) {
        if (to_hex(entry.hash) != name) continue;
        std::vector<Byte> blob(entry.size);
        Silence unheard;
        if (package.read(static_cast<EntryId>(&entry - package.entries().data()), blob, unheard)) return blob;
    }
    return {};
}

Fetcher::Fetched Fetcher::fetch(const std::string& url) {
    try {
        const host::Response response = host::fetch(host::parse_url(url).value_or(host::Url{}));
        if (response.status != 200) return {{}, "the host answers " + std::to_string(response.status)};
        return {{response.body.begin(), response.body.end()}, ""};
    } catch (const std::runtime_error& error) {
        return {{}, error.what()};
    }
}

void Fetcher::ask(std::string_view /*game*/, std::string_view name) {
    if (auto blob = cached_blob(name)) {
        at_hand_.emplace_back(name, Fetched{std::move(*blob), ""});
        return;
    }
    background_.run([url = address_ + "/blobs/" + std::string(name)] { return fetch(url); },
                    [this, asked = std::string(name)](const Fetched& fetched) { deliver(asked, fetched); });
}

std::vector<Byte> Fetcher::fetch_now(std::string_view name) {
    auto blob = cached_blob(name);
    return blob ? std::move(*blob) : fetch(address_ + "/blobs/" + std::string(name)).file;
}

void Fetcher::deliver(const std::string& name, const Fetched& fetched) {
    if (!fetched.failure.empty()) return download_->fail(name, fetched.failure);
    if (!download_->receive(name, fetched.file)) download_->fail(name, "a file is not what its hash says");
}

void Fetcher::poll() {
    background_.poll();
    while (!at_hand_.empty()) {
        for (const auto& [name, fetched] : std::exchange(at_hand_, {})) deliver(name, fetched);
    }
    if (is_kept_ || !download_->is_complete()) return;
    is_kept_ = true;
    std::vector<Byte> package(download_->size());
    if (download_->read(0, package)) cache_->keep(id_, package, *reporter_);
}

}  // namespace ws
