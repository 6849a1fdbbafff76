#pragma once
// Errors are values: an id that tests assert on, a place, and a sentence that says what to do.

#include "core/base/text.hpp"

namespace ws {

enum class ProblemId : Byte {
    // Files and packages.
    unreadable_file,
    unwritable_file,
    missing_file,
    bad_file_name,
    name_clash,
    file_too_large,
    not_a_package,
    damaged_package,
    update_required,
    bad_model,
    bad_collision_shape,
    bad_texture,
    bad_sound,
    bad_song,
    bad_input_file,
    bad_replay,
    replay_mismatch,
    no_display,
    // Data files.
    unknown_field,
    missing_field,
    bad_value,
    unknown_name,
    over_budget,
    // Scripts.
    syntax_error,
    script_error,
    script_warning,
    work_limit,
    memory_limit,
    string_limit,
    handlers_behind,
    queue_overflow,
    // Online.
    bad_packet,
    disconnected,
};

enum class Severity : Byte { error, warning };

/// "scripts/server/main.lua:12", "scenes/course.lua/stairs/2" or a file's name.
using Place = Text<200>;

struct Problem {
    ProblemId id{};
    Place place;
    Text<400> message;
    Severity severity = Severity::error;
};

/// Where problems go. Code that reports an error also tells its caller that it failed.
class Reporter {
public:
    virtual void report(const Problem& problem) = 0;

    /// Returns false, for `return reporter.error(...)`.
    bool error(ProblemId id, std::string_view place, Pieces message);
    void warning(ProblemId id, std::string_view place, Pieces message);

protected:
    ~Reporter() = default;
};

/// Where a game's problems go, and what its scripts print.
class Output : public Reporter {
public:
    virtual void print(std::string_view line) = 0;

protected:
    ~Output() = default;
};

}  // namespace ws
