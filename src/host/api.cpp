#include "host/api.hpp"

#include <charconv>

#include "core/base/version.hpp"
#include "host/api_call.hpp"
#include "host/findings.hpp"
#include "host/shipment.hpp"
#include "host/signature.hpp"
#include "host/store/directory.hpp"
#include "host/world_api.hpp"
#include "pack/try_out.hpp"
#include "site/offer_json.hpp"

namespace ws::host {
namespace {

constexpr int games_per_page = 50;
constexpr std::uint32_t largest_head = 4 << 20;  ///< Each download of it is held in memory.
constexpr int minute = 60;
constexpr int hour = 3600;

Response json_response(int status, const Json& json) {
    return {status, json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n", "application/json"};
}

Json describe(const Release& release) {
    Json json = json_of(release);
    json["private_server"] = release.manifest.private_server;
    json["signature"] = to_hex(as_bytes(release.signature));
    return json;
}

Json about_host(const ApiCall& call) {
    return {{"engine", engine_version},
            {"registration", call.grounds.config.registration},
            {"publishing", call.grounds.config.publishing}};
}

Json list_games(const ApiCall& call) {
    const std::string digits = call.query("offset");
    int offset = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), offset);
    const auto found =
        find_releases(call.database, call.query("search"), std::max(offset, 0), games_per_page + 1);
    Json games = Json::array();
    for (const Release& release : found) {
        if (games.size() < games_per_page) games.push_back(describe(release));
    }
    return {{"games", games}, {"more", found.size() > games_per_page}};
}

Release game_with_id(const ApiCall& call, const std::string& id) {
    const auto release = current_release(call.database, id);
    require(release.has_value(), 404, "this host has no game with that id");
    return *release;
}

Json show_game(const ApiCall& call) {
    return describe(game_with_id(call, call.query("id")));
}

Json list_sessions(const ApiCall& call) {
    Json sessions = Json::array();
    for (const SessionRow& row : open_sessions(call.database, call.query("experience"))) {
        sessions.push_back({{"code", row.code},
                            {"experience", row.experience},
                            {"players", row.players},
                            {"seats", row.seats}});
    }
    return {{"sessions", sessions}};
}

Json join(const ApiCall& call) {
    call.ration("joins", 120, minute);
    call.refuse_if_banned("");
    std::optional<SessionRow> row;
    if (const std::string code = call.field("code"); !code.empty()) {
        row = find_session(call.database, code);
        require(row.has_value(), 404, "no session has that code");
        require(promise_seat(call.database, row->code), 409, "that session is full");
    } else {
        row = promise_seat(call.database, game_with_id(call, call.field("experience")),
                           !call.field<bool>("private"));
        require(row.has_value(), 503, "no host has room for another session; try again");
    }
    const auto release = release_of(call.database, row->content);
    require(release.has_value(), 404, "that session has ended");

    // A lone host need not know its own address: the client has just used one that works.
    const bool is_as_asked = row->host == call.grounds.id && call.grounds.config.url.empty();
    const auto host = parse_url(is_as_asked ? call.request.origin : row->url);
    require(host.has_value(), 400, "the Host header is missing or malformed");
    const std::string socket = "ws" + (*host / HttpServer::socket_path.substr(1)).text().substr(4);
    return {{"url", socket}, {"code", row->code}, {"engine", engine_version}, {"game", describe(*release)}};
}

Json signed_in(const ApiCall& call, const Account& account) {
    return {{"name", account.name}, {"token", issue_token(call.database, account)}};
}

Json register_account(const ApiCall& call) {
    require(call.grounds.config.registration, 403, "this host takes no new accounts");
    const std::string name = call.field("name");
    const std::string password = call.field("password");
    require(is_account_name(name), 400, "a name is 3 to 12 letters, digits and underscores");
    require(call.grounds.filter.allows(name) && in_small_letters(name) != "guest", 400,
            "that name is not allowed");
    require(password.size() >= shortest_password && password.size() <= longest_password, 400,
            fmt::format("a password is {} to {} bytes", shortest_password, longest_password));
    call.refuse_if_banned("");
    call.ration("new accounts", 10, hour);
    const auto account = add_account(call.database, name, password);
    require(account.has_value(), 409, "that name is taken");
    call.grounds.log("registers {} from {}", name, call.request.address);
    return signed_in(call, *account);
}

Json sign_in(const ApiCall& call) {
    const std::string wrong = "the name or the password is wrong";
    const std::string name = call.field("name");
    const std::string subject = "sign-ins as " + in_small_letters(name);
    require(is_account_name(name), 401, wrong);
    call.ration("sign-ins", 30, 5 * minute);
    require(attempt(call.database, subject, 10, 5 * minute), 429,
            "too many wrong passwords; try again in five minutes");
    const auto account = check_password(call.database, name, call.field("password"));
    require(account.has_value(), 401, wrong);
    forget_attempts(call.database, subject);
    call.refuse_if_banned(account->key);
    return signed_in(call, *account);
}

Json sign_out(const ApiCall& call) {
    revoke_token(call.database, call.request.token);
    return Json::object();
}

Json show_account(const ApiCall& call) {
    return {{"name", call.account().name}};
}

Json publish(const ApiCall& call) {
    require(call.grounds.config.publishing, 403, "this host takes no uploads");
    const Account account = call.account();
    if (call.request.body_is_unread) return {};
    require(attempt(call.database, "uploads by " + account.key, 60, hour), 429,
            "too many uploads; try again in an hour");

    Findings findings;
    const std::string& body = call.request.body;
    const auto loaded = load_package({body.begin(), body.end()}, "the upload", findings);
    require(loaded != nullptr, 422, findings.errors);
    const Manifest& manifest = loaded->experience.manifest;
    const std::string signature =
        valid_signature(loaded->bytes, loaded->experience.package.header().content_hash);
    require(!signature.empty(), 422, "the upload's signature is missing or wrong");
    require(!manifest.id.view().starts_with("workshop64."), 403,
            "ids that start with 'workshop64.' are for the built-in games");
    for (const std::string_view text :
         {manifest.id.view(), manifest.title.view(), manifest.author.view(), manifest.description.view()})
        require(call.grounds.filter.allows(text), 422,
                "experience.lua: it has a word that this host does not allow");
    try_out(loaded->experience, findings);
    auto shipment = shipment_of(*loaded, findings);
    require(shipment && findings.errors.empty(), 422, findings.errors);

    require(shipment->release.head.size <= largest_head, 422,
            "its scripts, scenes and collision shapes are over 4 MB together");
    shipment->release.signature = signature;
    const std::string refusal = publish_release(call.database, *shipment, account.key);
    require(refusal.empty(), 403, refusal);
    call.grounds.log("has version {} of {} from {}", manifest.version, manifest.id.view(), account.name);
    return describe(shipment->release);
}

struct Route {
    std::string_view method;
    std::string_view path;
    Json (*answer)(const ApiCall&);
    bool is_slow = false;
    bool takes_upload = false;
};

constexpr Route routes[] = {
    {"GET", "/api/host", about_host},
    {"GET", "/api/games", list_games},
    {"GET", "/api/game", show_game},
    {"GET", "/api/sessions", list_sessions},
    {"GET", "/api/account", show_account},
    {"POST", "/api/join", join},
    {"POST", "/api/register", register_account, true},
    {"POST", "/api/sign-in", sign_in, true},
    {"POST", "/api/sign-out", sign_out},
    {"POST", "/api/publish", publish, true, true},
    {"GET", "/api/worlds", list_worlds},
    {"POST", "/api/worlds/share", share_world},
    {"POST", "/api/worlds/unshare", unshare_world},
    {"POST", "/api/worlds/invite", invite_builder},
    {"POST", "/api/worlds/uninvite", uninvite_builder},
    {"POST", "/api/worlds/upload", upload_world_file, true, true},
    {"GET", "/api/worlds/download", download_world_file, true},
};

const Route* route_of(const Request& request) {
    for (const Route& route : routes) {
        if (route.path == path_in(request.target)) return &route;
    }
    return nullptr;
}

}  // namespace

bool is_slow_call(const Request& request) {
    const Route* route = route_of(request);
    return route != nullptr && route->is_slow && !request.body_is_unread;
}

Response answer_call(const Request& request, Database& database, Grounds& grounds) {
    try {
        const Route* route = route_of(request);
        if (route == nullptr) return error_response(404, "there is no such route");
        require(route->method == request.method, 405, fmt::format("this route takes {}", route->method));
        require(!request.body_is_unread || route->takes_upload, 413, "the body is too large");
        const Json answer = route->answer({request, database, grounds});
        if (answer.is_binary())
            return {200, std::string(as_text(answer.get_binary())), "application/octet-stream"};
        return request.body_is_unread ? Response{Response::go_on} : json_response(200, answer);
    } catch (const Refusal& refusal) {
        return error_response(refusal.status, refusal.what());
    }
}

Response error_response(int status, std::string_view message) {
    return json_response(status, {{"error", message}});
}

}  // namespace ws::host
