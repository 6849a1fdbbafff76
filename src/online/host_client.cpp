#include "online/host_client.hpp"

#include <charconv>

#include "core/base/version.hpp"
#include "core/shell/games.hpp"
#include "delivery/hex.hpp"
#include "online/address.hpp"

namespace ws {
namespace {

constexpr int most_listed = 50;

int number_in(const std::string& text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

/// As a JSON string. Ids and what the keyboard types have no control characters.
std::string quoted(std::string_view text) {
    std::string json = "\"";
    for (const char letter : text)
        json += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
    return json + '"';
}

/// Its id is empty if the answer has no such game.
HostedGame game_in(const HostAnswer& answer, const std::string& pointer) {
    const auto field = [&](const char* name) { return answer[pointer + "/" + name]; };
    HostedGame game{.manifest = {{field("id").c_str()},
                                 {field("title").c_str()},
                                 {field("author").c_str()},
                                 {field("description").c_str()}},
                    .icon = std::vector<Byte>(field("icon").size() / 2),
                    .head = {field("head"), static_cast<std::uint32_t>(number_in(field("head_size")))}};
    game.manifest.players = number_in(field("players"));
    game.manifest.private_server = field("private_server") == "true";
    Digest head{};
    if (!from_hex(field("icon"), game.icon)) game.icon.clear();
    if (!from_hex(field("content"), game.content) || !from_hex(game.head.name, head)) game.manifest.id = {};
    return game;
}

}  // namespace

HostClient::HostClient(OnlinePort& port) : port_(&port) {
    use_host(port.fixed_address().empty() ? port.recall("host") : port.fixed_address());
}

/// An account is kept for each host, so that no host sees another's token.
void HostClient::use_host(const std::string& address) {
    address_ = address;
    token_ = port_->recall("token at " + address);
    account_ = token_.empty() ? "" : port_->recall("name at " + address);
}

void HostClient::keep_account(const std::string& name, const std::string& token) {
    port_->remember("name at " + address_, account_ = name);
    port_->remember("token at " + address_, token_ = token);
}

void HostClient::cancel() {
    ++last_request_;
    is_busy_ = false;
    failure_.clear();
}

void HostClient::ask(const std::string& route, const std::string& body, OnlinePort::Answered then) {
    cancel();
    if (address_.empty()) return fail("Choose a host first, or give a whole link.");
    is_busy_ = true;
    port_->call({address_ + "/api/" + route, token_, body},
                [this, request = last_request_, then = std::move(then)](const HostAnswer& answer) {
                    if (request != last_request_) return;
                    is_busy_ = false;
                    if (answer.status == 200) return then(answer);
                    const std::string cause = answer["/error"].substr(0, 200);
                    if (cause.empty()) return fail(address_ + " is not a workshop64 host.");
                    fail((answer.status == 0 ? "No answer from the host: " : "The host says: ") + cause);
                });
}

void HostClient::change_address(std::string_view address) {
    if (read_game_link(address)) return follow(address);
    use_host(tidy_address(address));
    ask("host", "", [this](const HostAnswer& answer) {
        if (answer["/engine"].empty()) return fail(address_ + " is not a workshop64 host.");
        port_->remember("host", address_);
    });
}

void HostClient::sign_in(std::string_view name, std::string_view password, bool is_new) {
    ask(is_new ? "register" : "sign-in",
        R"({"name": )" + quoted(name) + R"(, "password": )" + quoted(password) + "}",
        [this](const HostAnswer& answer) { keep_account(answer["/name"], answer["/token"]); });
}

void HostClient::sign_out() {
    ask("sign-out", "{}", [](const HostAnswer& /*answer*/) {});
    keep_account("", "");
}

void HostClient::search(std::string_view words) {
    found_.clear();
    listings_.clear();
    ask("games?search=" + percent_encoded(words), "", [this](const HostAnswer& answer) {
        for (int place = 0; place < most_listed; ++place) {
            const HostedGame game = game_in(answer, "/games/" + std::to_string(place));
            if (game.manifest.id.empty()) return;
            found_.push_back(&listings_.emplace_back());
            list_as_described(listings_.back(), game.manifest, game.icon);
        }
    });
}

void HostClient::list_sessions(std::string_view id) {
    sessions_.clear();
    ask("sessions?experience=" + percent_encoded(id), "", [this](const HostAnswer& answer) {
        for (int place = 0; place < most_listed; ++place) {
            const std::string row = "/sessions/" + std::to_string(place);
            if (answer[row + "/code"].empty()) return;
            sessions_.push_back({{answer[row + "/code"].c_str()},
                                 number_in(answer[row + "/players"]),
                                 number_in(answer[row + "/seats"])});
        }
    });
}

void HostClient::invite(const HostAnswer& answer, const std::string& game) {
    Invitation invitation{address_, game_in(answer, game), answer["/url"], answer["/code"], token_};
    const std::string_view id = invitation.game.manifest.id.view();
    if (id.empty() || id == hub_id) return fail(address_ + " is not a workshop64 host.");
    invitation_ = std::move(invitation);
    is_announced_ = false;
}

void HostClient::ask_for_seat(const std::string& body) {
    ask("join", body, [this](const HostAnswer& answer) {
        if (answer["/engine"] == engine_version) return invite(answer, "/game");
        fail("The host runs workshop64 " + answer["/engine"].substr(0, 20) + " and this is " +
             std::string(engine_version) + ". Players need the same version.");
    });
}

void HostClient::join(std::string_view id, Company company) {
    if (company == Company::none)
        return ask("game?id=" + percent_encoded(id), "",
                   [this](const HostAnswer& answer) { invite(answer, ""); });
    ask_for_seat(R"({"experience": )" + quoted(id) +
                 (company == Company::invited ? R"(, "private": true})" : "}"));
}

void HostClient::follow(std::string_view code_or_link) {
    const std::optional<GameLink> link = read_game_link(code_or_link);
    if (link && may_change_address()) use_host(link->address);
    if (link && link->code.empty()) return join(link->experience, Company::anyone);
    std::string code = link ? link->code : std::string(code_or_link);
    std::erase(code, ' ');
    ask_for_seat(R"({"code": )" + quoted(code) + "}");
}

std::string_view HostClient::update() {
    port_->poll();
    if (!invitation_ || std::exchange(is_announced_, true)) return {};
    return announced_ = invitation_->game.manifest.id.view();
}

std::optional<Invitation> HostClient::take_invitation(std::string_view id) {
    if (!invitation_ || invitation_->game.manifest.id.view() != id) return {};
    return std::exchange(invitation_, {});
}

}  // namespace ws
