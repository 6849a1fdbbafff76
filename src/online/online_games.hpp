#pragma once

#include "online/host_client.hpp"
#include "online/visit.hpp"

namespace ws {

/// A port's own games, and in their place any that the lobby has made ready.
class OnlineGames final : public Games, public HostClient {
public:
    /// All three outlive it. A host's games report to `output`.
    OnlineGames(Games& own, OnlinePort& port, Output& output) : HostClient(port), own_(&own), log_(output) {}

    void refresh() override { own_->refresh(); }
    std::span<const Listing* const> listings() const override { return own_->listings(); }
    bool offers_quit() const override { return own_->offers_quit(); }
    std::optional<Awaited> awaited() const override { return visit_ ? visit_->awaited() : own_->awaited(); }
    void retry() override { visit_ ? visit_->retry() : own_->retry(); }
    bool start(std::string_view id, const Profile& profile, const Screen& screen) override;
    bool tick(const Controls& controls) override {
        return visit_ ? visit_->tick(controls) : own_->tick(controls);
    }
    void stop() override;
    Game* game() const override { return visit_ ? visit_->game() : own_->game(); }
    bool is_running() const override { return visit_ ? visit_->is_running() : own_->is_running(); }
    std::span<const Problem> problems() const override { return was_visit_ ? log_.errors : own_->problems(); }

    bool can_host() const override;
    void host() override;
    Seat seat() const override;

private:
    struct Log final : Output {
        explicit Log(Output& to) : output(&to) {}
        void print(std::string_view line) override { output->print(line); }
        void report(const Problem& problem) override;

        Output* output;
        std::vector<Problem> errors;
        bool is_leaving = false;
    };

    Games* own_;
    Log log_;
    std::optional<Visit> visit_;
    bool was_visit_ = false;   ///< Of the last start.
    bool is_hosting_ = false;  ///< Whether the lobby has left the chosen host for this machine's own.
    std::string link_;
};

}  // namespace ws
