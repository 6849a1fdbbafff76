// Replays and input files, read and then played.

#include "core/session/replay.hpp"

#include "core/base/version.hpp"
#include "fuzz/playground.hpp"
#include "studio/rehearsal/input_file.hpp"

namespace ws::fuzz {
namespace {

constexpr Tick most_ticks = 24;

void play_replay(Bytes input) {
    Heard heard;
    ReplayReader replay;
    if (!replay.open(input, "my.replay", heard)) return;
    const ReplayHeader& header = replay.header();
    const Experience& experience = playground().experience;
    if (header.players > experience.manifest.players) return;
    Game* game = start_game(experience,
                            {.seats = header.players, .seed = header.seed, .screen = header.screen}, heard);
    if (game == nullptr) return require(false, heard.last.message.view());
    for (Tick tick = 0; tick < std::min(header.ticks, most_ticks); ++tick)
        require(game->tick(std::span(replay.next().controls).first(header.players)),
                heard.last.message.view());
    game->session().hash();
    show(*game, header.screen);
}

Blob replay_of(const std::vector<Controls>& script, int players) {
    Blob file((1 + script.size()) * largest_replay_record);
    ByteWriter writer(file);
    write_replay_header(
        writer, {.engine = engine_version, .players = players, .ticks = static_cast<Tick>(script.size())});
    ReplayTick before;
    for (const Controls& controls : script) {
        ReplayTick tick;
        std::fill_n(tick.controls.begin(), players, controls);
        write_replay_tick(writer, std::exchange(before, tick), tick);
    }
    return blob_of(writer.written());
}

Blobs replay_seeds() {
    const auto press = [](Button button) { return Controls{bit(button)}; };
    const Controls click{.pointer = {true, true, 160, 120}};
    return {
        project_file("tests/samples/format-1.replay"),
        replay_of({{.move = {20, 127}, .look = {-90, 40}}, press(Button::a), press(Button::camera_mode)}, 2),
        replay_of({press(Button::d),
                   {},
                   press(Button::a),
                   {},
                   {.typed = 'x'},
                   press(Button::down),
                   click,
                   {.typed = typed_enter}},
                  1),
        replay_of({{.typed = typed_pause_screen}, {}, press(Button::down), press(Button::a), {}, {}}, 1)};
}

void read_input(Bytes input) {
    Heard heard;
    const auto changes = read_input_file(scratch_file("my.input", input), 2, heard);
    require(changes.has_value() != heard.has(ProblemId::bad_input_file), "a file is read or reported");
    for (const InputChange& change : changes.value_or(std::vector<InputChange>{}))
        require(change.tick >= 0 && change.seat >= 0 && change.seat < 2, "a change is in range");
}

Blobs input_seeds() {
    return {project_file("tests/experiences/castle.input"),
            blob_of("\xEF\xBB\xBF# tick player held\r\n0 1 up+a\r30 2 move=0.5,-1 look=1e-1,0\n60 1 -\n")};
}

}  // namespace

std::vector<Parser> parsers() {
    return {{play_replay, replay_seeds}, {read_input, input_seeds}};
}

}  // namespace ws::fuzz
