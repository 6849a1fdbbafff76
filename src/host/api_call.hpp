#pragma once
// What each route under /api/ is given, and how it refuses.

#include <nlohmann/json.hpp>

#include "host/grounds.hpp"
#include "host/store/accounts.hpp"
#include "host/store/moderation.hpp"

namespace ws::host {

using Json = nlohmann::ordered_json;

struct Refusal : std::runtime_error {
    Refusal(int given, const std::string& message) : std::runtime_error(message), status(given) {}
    int status;
};

inline void require(bool condition, int status, const std::string& message) {
    if (!condition) throw Refusal(status, message);
}

struct ApiCall {
    const Request& request;
    Database& database;
    Grounds& grounds;

    /// Of the body, which is a JSON object.
    template <typename Value = std::string>
    Value field(const char* name) const {
        try {
            return Json::parse(request.body).value(name, Value{});
        } catch (const Json::exception&) {
            throw Refusal(400,
                          fmt::format("the body should be a JSON object, with '{}' of the right type", name));
        }
    }

    std::string query(std::string_view name) const {
        return query_value(request.target, name).substr(0, 100);
    }

    /// Limits what one address may do. This machine's own programs are trusted.
    void ration(std::string_view what, int most, int seconds) const {
        require(is_loopback(request.address) ||
                    attempt(database, fmt::format("{} {}", what, request.address), most, seconds),
                429, fmt::format("too many {} from your address; try again later", what));
    }

    void refuse_if_banned(std::string_view account) const {
        const Sanctions sanctions = sanctions_in_force(database);
        if (const std::string* reason = reason_for(sanctions.bans, account, request.address))
            throw Refusal(403, ban_text(*reason));
    }

    Account account() const {
        const auto found = bearer_of(database, request.token);
        require(found.has_value(), 401, "you are not signed in");
        refuse_if_banned(found->key);
        return *found;
    }
};

}  // namespace ws::host
