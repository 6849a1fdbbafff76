#pragma once
// The shared worlds that are open on this host, on a thread and a connection to the database of their own.

#include "host/open_world.hpp"
#include "host/transport/server.hpp"

namespace ws::host {

/// The same for both, so that nobody learns which worlds there are.
inline constexpr const char* not_invited = "this host has no such world, or you are not invited to it";

class WorldKeeper {
public:
    explicit WorldKeeper(Grounds& grounds) : grounds_(grounds) {}

    /// Any thread may call it.
    void meet(Applicant applicant);

    /// Sends every builder away, and stores their edits. False if the database has refused them.
    bool close();

private:
    void judge(const Applicant& applicant);
    void beat();
    void review();
    bool use_database(const std::function<void()>& job);

    Grounds& grounds_;
    std::unique_ptr<Database> database_ = grounds_.connect();
    std::map<std::string, OpenWorld> worlds_;  ///< By key. It beats for as long as there are any.
    bool is_beating_ = false;
    Clock::time_point next_exchange_;
    Clock::time_point next_review_;
    Clock::time_point resting_until_;  ///< After the database has failed.
    std::atomic<int> applicants_ = 0;
    Worker worker_{SIZE_MAX};
};

}  // namespace ws::host
