// Generated scripts that call the API, played offline and through the protocol, and Lua as it is typed.

#include "fuzz/playground.hpp"
#include "fuzz/script_writer.hpp"
#include "fuzz/watched_heap.hpp"
#include "studio/rehearsal/online.hpp"

namespace ws::fuzz {
namespace {

/// The first byte says how often the heap refuses, and the rest is steps.
const Experience& experience_of(Bytes input, Heard& heard) {
    static const Blob steps = project_file("tests/fuzz/scripts/shared/steps.lua");
    const Scripts scripts = write_scripts(input.subspan(1));
    heard.print(scripts.server);
    heard.print(scripts.client);
    std::vector<PackEntry> entries = playground_entries();
    entries.push_back({EntryKind::shared_script, "steps", steps});
    entries.push_back({EntryKind::server_script, "main", blob_of(scripts.server)});
    entries.push_back({EntryKind::client_script, "main", blob_of(scripts.client)});
    reset_heaps();
    return *open_entries(entries, heard);
}

/// Enough for every step, and for what the last one sets off.
Tick ticks_for(Bytes input) {
    return 6 + static_cast<Tick>(std::min(input.size() / step_bytes, most_steps) / 2);
}

/// They walk, and press what a menu or a prompt waits for.
std::array<Controls, limits::players> controls_at(Tick tick) {
    constexpr std::array presses{Button::up, Button::a, Button::c, Button::down, Button::b};
    return {{{bit(presses.at(tick % presses.size()))}, {bit(Button::up)}}};
}

void play_offline(Bytes input) {
    if (input.empty()) return;
    Heard heard;
    Game* game = start_game(experience_of(input, heard), {}, heard);
    if (game == nullptr) return require(false, heard.last.message.view());
    Session& session = game->session();
    refuse_every(input[0] >= 240 ? 20 * (input[0] - 236) : 0);
    for (Tick tick = 0; tick < ticks_for(input); ++tick) {
        if (!game->tick(controls_at(tick))) return;
    }
    session.hash();
    show(*game);
    session.finish();
}

/// The second player has no client, and leaves half way, so that scripts hold a stale one.
struct WithBystander final : OnlineRehearsal {
    using OnlineRehearsal::OnlineRehearsal;
    void send(int seat, Bytes packet) override {
        if (seat == 0) OnlineRehearsal::send(seat, packet);
    }
};

/// Whatever a script can do to a world, a host can tell its clients.
void play_online(Bytes input) {
    if (input.empty()) return;
    Heard heard;
    WithBystander session(experience_of(input, heard), {}, heard);
    PlayerId id;
    bool goes_on = session.start() && session.join("Ann", {}, id) && session.host().join("Bob", {}, {});
    for (Tick tick = 0; goes_on && tick < ticks_for(input); ++tick)
        goes_on = session.tick(controls_at(tick)) && (tick != 4 || session.host().leave(1));
    require(!heard.has(ProblemId::bad_packet) && !heard.has(ProblemId::syntax_error),
            heard.last.message.view());
}

/// Lua's own functions have our edits, and read and write numbers with our code.
void run_source(Bytes input) {
    Heard heard;
    std::vector<PackEntry> entries = playground_entries();
    put_entry(entries, {EntryKind::scene, "start", blob_of("return {}")});
    entries.push_back({EntryKind::server_script, "main", blob_of(input)});
    reset_heaps();
    const Experience& experience = *open_entries(entries, heard);
    if (Game* game = start_game(experience, {}, heard)) std::ignore = game->tick(controls_at(0));
}

Blobs source_seeds() {
    Blobs all = project_files("tests/lua-cases", ".lua", 1500);
    std::erase_if(all, [](const Blob& file) { return !as_text(file).starts_with("-- same"); });
    all.push_back(blob_of(
        R"(print(("%5.2f %-10.3e %g %#x %+05d %q %.3s %c"):format(1.5, 1e-9, 0.1, 255, 7, 0.5, "text", 65)))"));
    all.push_back(blob_of(
        R"(print(tonumber("12.5e-3"), tonumber("0x1.8p3"), tonumber("z", 36), 2^0.5 % -3, 7 // 0.25))"));
    all.push_back(blob_of(
        R"lua(print(("a (b) c"):gsub("%f[%w](%a-)%b()?[^%s]*", "%1%0"), ("ab"):rep(9, ","):find("b,", -4)))lua"));
    return all;
}

Blobs seeds(std::initializer_list<Byte> choices) {
    Blobs all;
    for (const Byte choice : choices) {
        for (const Blob& steps : every_step(choice)) all.push_back(after(0, steps));
    }
    return all;
}

}  // namespace

std::vector<Parser> parsers() {
    return {{play_offline,
             [] {
                 return seeds({0, 1, 2});
             }},
            {play_online, [] { return seeds({1}); }},
            {run_source, source_seeds}};
}

}  // namespace ws::fuzz
