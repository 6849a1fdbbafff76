#include "online/online_games.hpp"

#include "online/address.hpp"

namespace ws {

void OnlineGames::Log::report(const Problem& problem) {
    output->report(problem);
    const bool is_last_save = is_leaving && problem.id == ProblemId::unwritable_file;
    if ((problem.severity == Severity::error || is_last_save) && errors.size() < 3) errors.push_back(problem);
}

bool OnlineGames::start(std::string_view id, const Profile& profile, const Screen& screen) {
    const std::optional<Invitation> invitation = take_invitation(id);
    was_visit_ = invitation.has_value();
    if (!invitation) return own_->start(id, profile, screen);
    log_.errors.clear();
    Visit::Plan plan{port().download(invitation->address, invitation->game), std::string(id),
                     std::string(invitation->game.manifest.title.view()), profile, port().random()};
    if (invitation->socket.empty()) {
        plan.saves = &port().saves(id);
    } else {
        plan.seat = {.experience = std::string(id), .code = invitation->code, .token = invitation->token};
        plan.dial = [this, url = invitation->socket] { return port().dial(url); };
        link_ =
            GameLink{port().public_address(invitation->address), std::string(id), invitation->code}.text();
    }
    return visit_.emplace(std::move(plan), log_).tick({.screen = screen});
}

void OnlineGames::stop() {
    if (!visit_) return own_->stop();
    const HostLine* line = visit_->line();
    if (line != nullptr && line->state() == HostLine::State::over && line->parting() == Parting::signed_out)
        keep_account("", "");
    log_.is_leaving = true;
    visit_.reset();
    log_.is_leaving = false;
    if (std::exchange(is_hosting_, false) && !port().recall("host").empty()) use_host(port().recall("host"));
}

bool OnlineGames::can_host() const {
    return port().can_host() && !visit_ && is_running() && game()->manifest().players > 1;
}

void OnlineGames::host() {
    if (!can_host()) return;
    std::string failure;
    const std::string address = port().host(failure);
    if (address.empty()) return fail(failure);
    is_hosting_ = true;
    use_host(address);
    join(game()->manifest().id.view(), Company::anyone);
}

Lobby::Seat OnlineGames::seat() const {
    const HostLine* line = visit_ ? visit_->line() : nullptr;
    return line != nullptr ? Seat{line->code(), link_, line->is_guest()} : Seat{};
}

}  // namespace ws
