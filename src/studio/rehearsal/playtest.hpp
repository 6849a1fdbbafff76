#pragma once
// One playtest case, in a session of its own.
//
// The case is a task on the server. What it asks of a player cannot happen inside a tick, so each `test`
// function leaves an errand for that player's seat and waits on a signal. Between ticks the playtest turns
// errands into controls, and fires the signal of each one that is done.

#include <optional>
#include <string>
#include <vector>

#include "core/api/member.hpp"
#include "studio/rehearsal/rehearsal.hpp"

namespace ws {

struct Errand {
    enum class Kind : Byte { join, leave, hold, walk, type, catch_up };

    Kind kind{};
    bool begun = false;
    PlayerId player;
    int signal = 0;  ///< Its key among the server's stored requests.
    Tick ticks = 0;  ///< Left to hold or to wait, spent getting no nearer, or to catch up with.
    Controls controls;
    Vec3 target;
    Length nearest = 0;
    SceneId scene;
    std::optional<std::string> text;  ///< A name, or what to type; nothing cancels the prompt.
    SaveData save;
};

class Playtest {
public:
    /// No case may take longer.
    static constexpr Tick longest_case = 30 * 60 * ticks_per_second;

    /// With a `latency` it is played as online.
    Playtest(const Experience& experience, Tick latency, Output& output);

    /// Starts the session and runs a test file, which registers its cases.
    [[nodiscard]] bool load(std::string_view source, const std::string& path);
    const std::vector<std::string>& case_names() const { return case_names_; }

    /// False if it failed, for a reason that has been reported.
    [[nodiscard]] bool run_case(std::size_t place);

    // For the `test` table.
    static Playtest& of(lua_State* lua);
    Rehearsal& session() { return *session_; }
    void add_case(std::string_view name) { case_names_.emplace_back(name); }
    void end_case() { ended_ = true; }
    int seats_left() const;

    /// Pushes the signal that is fired when the errand is done: with a new player, or with why it failed.
    void begin(lua_State* lua, Errand errand);

private:
    bool tick();
    Controls controls_for(Errand& errand);
    std::optional<std::string> outcome_of(Errand& errand) const;
    bool answer(const Errand& errand, const std::string& failure);
    bool serve_comings_and_goings();

    Output& output_;
    std::unique_ptr<Rehearsal> session_;
    std::string path_;
    std::vector<std::string> case_names_;
    std::vector<Errand> errands_;
    std::array<Controls, limits::players> last_controls_{};
    int signals_ = 0;
    bool ended_ = false;
};

extern const ApiTable test_table;

}  // namespace ws
