#include "host/remote_host.hpp"

#include <nlohmann/json.hpp>

#include "host/log.hpp"
#include "host/transport/client.hpp"
#include "online/address.hpp"

namespace ws::host {
namespace {

using Json = nlohmann::ordered_json;

std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Another machine's lines, made safe for a terminal.
std::string printable_lines(std::string_view text) {
    std::string lines;
    for (const char letter : text) lines += letter == '\n' ? "\n" : printable({&letter, 1});
    return lines;
}

/// Hands the answer to `read`, which may assume that it is well-formed.
void read_answer(const Url& url, const Response& response,
                 const std::function<void(const Json&)>& read = {}) {
    try {
        const Json answer = Json::parse(response.body);
        if (response.status != 200)
            throw std::runtime_error(printable_lines(answer.at("error").get<std::string>()));
        if (read) read(answer);
    } catch (const Json::exception&) {
        throw std::runtime_error(fmt::format("{}: the answer, with status {}, is not a workshop64 host's",
                                             url.text(), response.status));
    }
}

void post(const RemoteHost& host, std::string_view route, std::string body,
          const std::function<void(const Json&)>& read = {}) {
    const Url url = host.url / route;
    read_answer(url, fetch(url, {.method = "POST", .token = host.token, .body = std::move(body)}), read);
}

std::string file_query(const std::string& world, const std::string& file) {
    return fmt::format("?id={}&file={}", percent_encoded(world), percent_encoded(file));
}

}  // namespace

std::optional<PlayLink> parse_play_link(std::string_view text) {
    const auto link = parse_url(text) ? read_game_link(text) : std::nullopt;
    const auto host = link ? parse_url(link->address) : std::nullopt;
    if (!host) return {};
    return PlayLink{*host, link->experience, link->code};
}

HostAnswer answer_to(const HostCall& call) {
    const auto url = parse_url(call.url);
    if (!url) return {0, {{"/error", "that is not an address such as example.org:8064"}}};
    try {
        const Response response = fetch(
            *url, {.method = call.body.empty() ? "GET" : "POST", .token = call.token, .body = call.body});
        const auto is_shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
            return depth < 8;
        };
        const Json fields = Json::parse(response.body, is_shallow, false).flatten();
        HostAnswer answer{response.status};
        for (const auto& [pointer, value] : fields.items()) {
            if (value.is_string())
                answer.fields[pointer] =
                    pointer == "/error" ? printable(value.get<std::string>()) : value.get<std::string>();
            if (value.is_number() || value.is_boolean()) answer.fields[pointer] = text_of(value);
        }
        return answer;
    } catch (const std::runtime_error& error) {
        return {0, {{"/error", error.what()}}};
    }
}

bool RemoteHost::is_host() const {
    return Json::parse(fetch(url / "api/host").body, nullptr, false).contains("engine");
}

bool RemoteHost::is_signed_in() const {
    return !token.empty() && fetch(url / "api/account", {.token = token}).status != 401;
}

void RemoteHost::sign_in(const std::string& name, const std::string& password, bool is_new_account) {
    post(*this, is_new_account ? "api/register" : "api/sign-in",
         text_of({{"name", name}, {"password", password}}),
         [this](const Json& answer) { token = answer.at("token"); });
}

void RemoteHost::sign_out() {
    post(*this, "api/sign-out", {});
    token.clear();
}

void RemoteHost::publish(Bytes signed_package) const {
    post(*this, "api/publish", std::string(as_text(signed_package)));
}

Invitation RemoteHost::join(const std::string& experience, const std::string& code) const {
    Invitation invitation;
    post(*this, "api/join", text_of({{"experience", experience}, {"code", code}}), [&](const Json& answer) {
        const Json& game = answer.at("game");
        const auto socket = parse_url(answer.at("url").get<std::string>());
        invitation.request = {.experience = game.at("id"), .code = answer.at("code"), .token = token};
        invitation.head = {game.at("head"), game.at("head_size")};
        if (!socket || !from_hex(game.at("content").get<std::string>(), invitation.request.content))
            throw std::runtime_error(url.text() + ": the answer to a join is malformed");
        invitation.socket = *socket;
    });
    return invitation;
}

std::vector<ListedWorld> RemoteHost::worlds() const {
    std::vector<ListedWorld> listed;
    const Url route = url / "api/worlds";
    read_answer(route, fetch(route, {.token = token}), [&](const Json& answer) {
        for (const Json& world : answer.at("worlds"))
            listed.push_back({world.at("id"), world.at("name"), world.at("owner")});
    });
    return listed;
}

void RemoteHost::share(const std::string& world, const std::string& name) const {
    post(*this, "api/worlds/share", text_of({{"id", world}, {"name", name}}));
}

void RemoteHost::unshare(const std::string& world) const {
    post(*this, "api/worlds/unshare", text_of({{"id", world}}));
}

void RemoteHost::set_invited(const std::string& world, const std::string& account, bool is_invited) const {
    post(*this, is_invited ? "api/worlds/invite" : "api/worlds/uninvite",
         text_of({{"id", world}, {"account", account}}));
}

void RemoteHost::upload(const std::string& world, const std::string& file, const std::string& version,
                        Bytes bytes) const {
    post(*this, "api/worlds/upload" + file_query(world, file) + "&version=" + percent_encoded(version),
         std::string(as_text(bytes)));
}

std::string RemoteHost::download(const std::string& world, const std::string& file) const {
    const Url route = url / ("api/worlds/download" + file_query(world, file));
    Response response = fetch(route, {.token = token});
    if (response.status != 200) read_answer(route, response);
    return std::move(response.body);
}

}  // namespace ws::host
