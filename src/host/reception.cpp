#include "host/reception.hpp"

#include "host/api.hpp"

namespace ws::host {

constexpr std::string_view too_many = "too many requests from your address; try again later";

/// A burst is enough to download the largest package.
bool Reception::may_ask(const std::string& address) {
    if (is_loopback(address)) return true;
    if (askers_.size() > 10'000) askers_.clear();
    if (askers_.try_emplace(address, 1500, std::chrono::milliseconds(20)).first->second.spend()) return true;
    dropped(address, too_many);
    return false;
}

void Reception::answer(Request request, Reply reply) {
    if (!may_ask(request.address)) return reply(error_response(429, too_many));
    if (request.method == "OPTIONS") {
        return reply({.headers = {{"Access-Control-Allow-Methods", "GET, POST"},
                                  {"Access-Control-Allow-Headers", "Authorization, Content-Type"},
                                  {"Access-Control-Max-Age", "86400"}}});
    }
    if (request.method == "HEAD") request.method = "GET";
    const std::string_view path = path_in(request.target);
    if (path == "/metrics")
        return reply({200, grounds_.metrics.text(server_.connections()), "text/plain; version=0.0.4"});
    if (path == "/healthz") {
        if (grounds_.is_draining) return reply({503, "draining\n"});
        return reply(lobby_.is_healthy() ? Response{200, "ok\n"} : Response{503, "no database\n"});
    }
    Desk& desk = is_slow_call(request) ? slow_ : quick_;
    const bool is_taken = desk.worker.post([this, &desk, request = std::move(request), reply] {
        Response response = look_up(request, *desk.database);
        response.headers.try_emplace("Cache-Control", "no-store");
        reply(std::move(response));
    });
    if (!is_taken) reply(error_response(503, "the host is busy; try again"));
}

Response Reception::look_up(const Request& request, Database& database) {
    try {
        if (request.target.starts_with("/api/")) return answer_call(request, database, grounds_);
        if (request.method != "GET") return error_response(405, "this route takes GET");
        return site_.get(path_in(request.target), database);
    } catch (const std::exception& error) {
        grounds_.store_failed(error);
        return error_response(503, "the host cannot reach its database; try again");
    }
}

void Reception::meet(std::shared_ptr<Link> link, Packet first, std::string address) {
    if (!may_ask(address)) return send_farewell(*link, {Parting::unavailable, too_many});
    lobby_.meet(std::move(link), std::move(first), std::move(address));
}

void Reception::meet_builder(Applicant applicant) {
    if (!may_ask(applicant.request.address)) return applicant.link->close(too_many);
    worlds_.meet(std::move(applicant));
}

void Reception::dropped(std::string_view address, std::string_view reason) {
    ++grounds_.metrics.drops;
    if (log_lines_.spend()) grounds_.log("drops {}: {}", address, reason);
}

void Reception::close() {
    quick_.worker.stop();
    slow_.worker.stop();
}

}  // namespace ws::host
