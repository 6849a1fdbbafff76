#include "ports/bare/online/console_online.hpp"

#include "core/base/reporters.hpp"
#include "online/address.hpp"
#include "ports/bare/online/json_fields.hpp"
#include "ports/bare/online/web_socket.hpp"

namespace ws {
namespace {

constexpr SaveKey own_save{"ws/online"};
constexpr int most_connections = 4;  ///< For calls, and as many for blobs. A console has few sockets.
constexpr int found = 200;

bool is_over(const HttpExchange& exchange) {
    return exchange.is_complete() || !exchange.failure().empty();
}

/// What they do when they are over may add more.
template <typename Errands>
void run(Errands& errands, Sockets& sockets) {
    Errands over;
    auto next = errands.begin();
    for (int count = 0; count < most_connections && next != errands.end(); ++count) {
        const auto errand = next++;
        if (!errand->exchange) errand->exchange.emplace(sockets, errand->request);
        errand->exchange->pump();
        if (is_over(*errand->exchange)) over.splice(over.end(), errands, errand);
    }
    for (const auto& errand : over) errand.then(*errand.exchange);
}

/// A damaged file in the cache only costs a download.
bool is_intact(const Source& source) {
    Silence unheard;
    std::vector<Byte> memory(Package::most_memory);
    std::vector<Byte> scratch(Package::largest_blob);
    Arena arena(memory);
    Package package;
    return package.open(source, "", arena, unheard) && package.verify(scratch, unheard);
}

/// A save's keys are shorter than an address may be.
std::string short_key(const std::string& key) {
    return to_hex(blake2s(as_bytes(key))).substr(0, 32);
}

}  // namespace

Games& ConsoleOnline::add_games(Games& own, Output& output) {
    output_ = &output;
    if (card_->size() != 0) load_save(*card_, own_save, remembered_, output);
    const std::string order = recall("cache");
    if (std::is_permutation(order.begin(), order.end(), cache_->order.begin(), cache_->order.end()))
        std::copy(order.begin(), order.end(), cache_->order.begin());
    OnlinePort& port = *this;
    return games_.emplace(own, port, output);
}

void ConsoleOnline::call(HostCall call, Answered answered) {
    std::string headers = "Content-Type: application/json\r\n";
    if (!call.token.empty()) headers += "Authorization: Bearer " + percent_encoded(call.token) + "\r\n";
    calls_.push_back(
        {{call.url, headers, call.body}, [then = std::move(answered)](const HttpExchange& exchange) {
             then(exchange.is_complete() ? HostAnswer{exchange.status(), json_fields(exchange.incoming)}
                                         : HostAnswer{0, {{"/error", exchange.failure()}}});
         }});
}

void ConsoleOnline::poll() {
    run(calls_, *sockets_);
    run(fetches_, *sockets_);
    if (download_.use_count() == 1 && fetches_.empty()) put_away_download();
}

/// Writing to the card holds up the program, so it waits until the game has been left.
void ConsoleOnline::put_away_download() {
    if (!is_cached_ && download_->is_complete()) cache_->keep(*download_);
    download_.reset();
    remember("cache", std::string(as_text(cache_->order)));
}

std::shared_ptr<Link> ConsoleOnline::dial(const std::string& url) {
    return std::make_shared<WebSocket>(*sockets_, url, random());
}

std::shared_ptr<Download> ConsoleOnline::download(const std::string& address, const HostedGame& game) {
    fetches_.clear();
    blobs_url_ = address + "/blobs/";
    download_ = std::make_shared<Download>(cache_->read(game.content));
    is_cached_ = is_intact(*download_);
    if (is_cached_) return download_;
    Courier& courier = *this;
    download_ = std::make_shared<Download>(std::string(game.manifest.id.view()), game.head, courier);
    return download_;
}

void ConsoleOnline::ask(std::string_view /*game*/, std::string_view name) {
    fetches_.push_back(
        {{blobs_url_ + std::string(name)}, [this, asked = std::string(name)](const HttpExchange& exchange) {
             if (!exchange.is_complete()) return download_->fail(asked, exchange.failure());
             if (exchange.status() != found)
                 return download_->fail(asked, "the host answers " + std::to_string(exchange.status()));
             if (!download_->receive(asked, as_bytes(exchange.incoming)))
                 download_->fail(asked, "a file is not what its hash says");
         }});
}

std::vector<Byte> ConsoleOnline::fetch_now(std::string_view name) {
    HttpExchange exchange(*sockets_, {blobs_url_ + std::string(name)});
    const Microseconds until = sockets_->now() + 2 * HttpExchange::longest_silence;
    while (!is_over(exchange) && sockets_->now() < until) exchange.pump();
    if (!exchange.is_complete() || exchange.status() != found) return {};
    return {exchange.incoming.begin(), exchange.incoming.end()};
}

void ConsoleOnline::suggest_host(const Source& file) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    std::array<Byte, 200> room{};
    const Block bytes = Block(room).first(std::min<std::size_t>(room.size(), file.size()));
    if (bytes.empty() || !file.read(0, bytes)) return;
    std::string_view text = as_text(bytes);
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    suggested_host_ = tidy_address(text.substr(0, text.find_first_of("\r\n")));
}

std::string ConsoleOnline::recall(const std::string& key) const {
    if (key == "host" && !suggested_host_.empty()) return suggested_host_;
    return std::string(as_text(saved_value(remembered_, short_key(key))));
}

/// When there is no room for it, all that was remembered before makes way.
void ConsoleOnline::remember(const std::string& key, const std::string& text) {
    const auto set = [&] { return set_saved_value(remembered_, short_key(key), as_bytes(text)); };
    if (!set()) remembered_ = {};
    if (set() && card_->size() != 0) store_save(*card_, own_save, remembered_, *output_);
}

}  // namespace ws
