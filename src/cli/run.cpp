#include "cli/run.hpp"

#include <fmt/core.h>

#include "core/base/version.hpp"
#include "core/shell/game.hpp"
#include "desktop/recording.hpp"
#include "desktop/save_file.hpp"
#include "desktop/screenshot.hpp"
#include "pack/experience.hpp"
#include "pack/files.hpp"
#include "pack/sound.hpp"
#include "studio/rehearsal/input_file.hpp"

namespace ws {
namespace {

constexpr std::size_t largest_replay = 64 * 1024 * 1024;
constexpr Tick longest_audio = 20 * 60 * ticks_per_second;

/// Where each tick's controls come from: a replay, an input file or nowhere.
class Driver {
public:
    /// A replay brings its own seed, players and length.
    bool open(RunArguments& options, const Package& package, Reporter& reporter) {
        path_ = options.replay;
        screen_ = {static_cast<std::int16_t>(options.size.width),
                   static_cast<std::int16_t>(options.size.height)};
        if (!options.input.empty()) {
            auto changes = read_input_file(options.input, options.players, reporter);
            if (changes) changes_ = std::move(*changes);
            return changes.has_value();
        }
        if (path_.empty()) return true;
        auto bytes = read_file(path_, largest_replay, reporter);
        if (!bytes) return false;
        bytes_ = std::move(*bytes);
        if (!replay_.open(bytes_, path_, reporter)) return false;

        const ReplayHeader& header = replay_.header();
        options.seed = header.seed;
        screen_ = header.screen;
        options.players = header.players;
        options.ticks = options.ticks.value_or(header.ticks);
        same_files_ = header.content == package.header().content_hash;
        compares_ = header.engine == engine_version;
        if (!compares_) {
            reporter.warning(
                ProblemId::replay_mismatch, path_,
                {"it was recorded by workshop64 ", header.engine, ", so its hashes are not compared"});
        }
        return true;
    }

    std::span<const Controls> controls_for(Tick tick, int players, const Game& game) {
        expected_.reset();
        if (tick < replay_.header().ticks) {
            const ReplayTick& recorded = replay_.next();
            if (compares_) expected_ = recorded.hash;
            return std::span(recorded.controls).first(players);
        }
        for (; next_ < changes_.size() && changes_[next_].tick <= tick; ++next_)
            held_[changes_[next_].seat] = changes_[next_].controls;
        for (int seat = 0; seat < players; ++seat) {
            controls_[seat] = game.with_camera(seat, held_[seat], shoulder_zoom);
            controls_[seat].screen = screen_;
        }
        return std::span(controls_).first(players);
    }

    bool agrees(Tick tick, const Session& session, Reporter& reporter) const {
        if (!expected_ || *expected_ == static_cast<std::uint32_t>(session.hash())) return true;
        return reporter.error(ProblemId::replay_mismatch, path_,
                              {"mismatch: the state first differs from the replay at tick ", tick,
                               same_files_ ? "" : "; it was recorded with other files"});
    }

    const Screen& screen() const { return screen_; }

private:
    Screen screen_;
    std::vector<InputChange> changes_;
    std::size_t next_ = 0;
    std::array<Controls, limits::players> held_{};
    std::array<Controls, limits::players> controls_{};

    std::string path_;
    std::vector<Byte> bytes_;
    ReplayReader replay_;
    std::optional<std::uint32_t> expected_;
    bool compares_ = false;
    bool same_files_ = true;
};

/// Returns what the first player heard, if that was asked for.
std::vector<std::int16_t> play(Game& game, const RunArguments& options, Driver& driver, Recording& recording,
                               Terminal& terminal, const Keeper& keep) {
    constexpr std::size_t samples_per_tick = std::size_t{2} * frames_per_tick;
    std::vector<std::int16_t> heard;
    for (Tick tick = 0; tick < *options.ticks && !terminal.has_errors(); ++tick) {
        const std::span<const Controls> controls = driver.controls_for(tick, options.players, game);
        const bool goes_on = game.tick(controls);
        if (!options.record.empty()) recording.add(controls, game.session().hash());
        if (goes_on && driver.agrees(tick, game.session(), terminal) && options.strict) {
            game.draw(options.size, whole);
            UiList ui;
            game.draw_ui(ui, ButtonStyle::pad, whole);
        }
        if (keep && goes_on && tick % (ticks_per_second / 2) == 0) keep(game);
        if (options.audio.empty()) continue;
        heard.resize(heard.size() + samples_per_tick);
        game.audio().mix(std::span(heard).last(samples_per_tick));
    }
    return heard;
}

}  // namespace

ExitStatus run_command(const RunArguments& options) {
    if (!options.ticks && options.replay.empty()) return refuse_usage("run needs --ticks N or --replay FILE");
    if (is_url(options.experience))
        return options.ticks ? run_online_command(options) : refuse_usage("run needs --ticks N");
    if (!options.trace.empty() || !options.sayings.empty())
        return refuse_usage("--say and --trace are for a URL");
    Terminal terminal({.breach_is_error = options.strict});
    const auto loaded = load_experience(options.experience, terminal);
    return loaded ? run_experience(loaded->experience, options, terminal) : terminal.status();
}

ExitStatus run_experience(const Experience& experience, RunArguments options, Terminal& terminal,
                          const Keeper& keep) {
    Driver driver;
    if (!driver.open(options, experience.package, terminal)) return terminal.status();
    if (!options.audio.empty() && *options.ticks > longest_audio)
        return refuse_usage("--audio records at most 20 minutes, 36000 ticks");
    if (!has_seats(experience.manifest, options.players, terminal)) return terminal.status();

    std::optional<SaveFile> saves;
    if (!options.saves.empty()) saves.emplace(options.saves, experience.manifest.id.view());
    const SessionOptions session{options.players, options.seed, options.strict, driver.screen(),
                                 saves ? &*saves : nullptr};
    const Memory memory(Game::block_bytes(options.players));
    Game* game = Game::start(experience, session, terminal, memory.block());
    if (game == nullptr) return terminal.status();
    Recording recording(experience.package.header().content_hash, session);
    const std::vector<std::int16_t> heard = play(*game, options, driver, recording, terminal, keep);
    if (keep) keep(*game);

    // A replay of a run that went wrong is the one most worth having.
    if (!options.record.empty()) static_cast<void>(recording.save(options.record, terminal));
    if (!terminal.has_errors() && !options.screenshot.empty())
        save_picture(*game, options.size, options.screenshot, terminal);
    if (!terminal.has_errors() && !options.audio.empty())
        static_cast<void>(write_file(options.audio, encode_wav(heard, mix_rate), terminal));
    const std::uint64_t hash = game->session().hash();
    if (saves) game->session().finish();
    if (!terminal.has_errors()) terminal.print(fmt::format("ticks={} hash={:016x}", *options.ticks, hash));
    return terminal.status();
}

}  // namespace ws
