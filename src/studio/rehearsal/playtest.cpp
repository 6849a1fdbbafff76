#include "studio/rehearsal/playtest.hpp"

#include <fmt/core.h>

#include "core/api/handles.hpp"
#include "core/api/values.hpp"
#include "core/session/script_host.hpp"
#include "studio/rehearsal/local.hpp"
#include "studio/rehearsal/online.hpp"

namespace ws {
namespace {

constexpr const char* playtest_key = "playtest";
constexpr Length arrived = 100;
constexpr Tick patience = ticks_per_second;

int note_end(lua_State* lua, int /*status*/, lua_KContext /*unused*/) {
    Playtest::of(lua).end_case();
    return 0;
}

int call_case(lua_State* lua) {
    lua_callk(lua, 0, 0, 0, note_end);
    return note_end(lua, LUA_OK, 0);
}

Vec3 way_left(const Errand& errand, const Player& player) {
    const Vec3 way = errand.target - player.character.pose.pos;
    return {way.x, 0, way.z};
}

std::string describe(Vec3 pos) {
    return fmt::format("({}, {}, {})", pos.x / 1000.0, pos.y / 1000.0, pos.z / 1000.0);
}

}  // namespace

Playtest::Playtest(const Experience& experience, Tick latency, Output& output) : output_(output) {
    // The case runs on the server, and its hands are on the players' controllers. So the whole round trip is
    // spent on the way down, which no client or server can tell from half each way.
    if (latency == 0) {
        session_ = std::make_unique<LocalRehearsal>(experience, output);
    } else {
        session_ = std::make_unique<OnlineRehearsal>(experience, Delays{.down = 2 * latency}, output);
    }
}

Playtest& Playtest::of(lua_State* lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, playtest_key);
    auto& playtest = as_object<Playtest>(lua, -1);
    lua_pop(lua, 1);
    return playtest;
}

bool Playtest::load(std::string_view source, const std::string& path) {
    path_ = path;
    ServerContext& context = session_->server().context();
    return session_->start() && run_guarded(context, [&](lua_State* lua) {
               lua_pushlightuserdata(lua, this);
               lua_setfield(lua, LUA_REGISTRYINDEX, playtest_key);
               install(lua, test_table);
               context.scheduler.add_owner(playtest_owner);
               Problem problem;
               if (!Vm::compile(lua, source, path, problem)) context.vm->stop(problem);
               context.scheduler.load(lua, 0, playtest_owner);
           });
}

int Playtest::seats_left() const {
    const auto joining = std::count_if(errands_.begin(), errands_.end(), [](const Errand& errand) {
        return errand.kind == Errand::Kind::join;
    });
    const auto& players = session_->world().players;
    return static_cast<int>(
        std::count_if(players.begin(), players.end(), [](const Player& player) { return !player.id; }) -
        joining);
}

void Playtest::begin(lua_State* lua, Errand errand) {
    errand.signal = ++signals_;
    errands_.push_back(std::move(errand));
    push_stored(lua, Stored::requests);
    Scheduler::push_signal(lua, false);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, -3, signals_);
}

bool Playtest::answer(const Errand& errand, const std::string& failure) {
    ServerContext& context = session_->server().context();
    return run_guarded(context, [&](lua_State* lua) {
        push_stored(lua, Stored::requests);
        lua_rawgeti(lua, -1, errand.signal);
        lua_pushnil(lua);
        lua_rawseti(lua, -3, errand.signal);
        failure.empty()
            ? push_handle(lua, handle_of(errand.kind == Errand::Kind::join ? errand.player : PlayerId{}))
            : push_text(lua, failure);
        context.scheduler.post(lua, 1);
        lua_pop(lua, 1);
        context.scheduler.run_for_free(lua);
    });
}

bool Playtest::serve_comings_and_goings() {
    for (std::size_t place = 0; place < errands_.size() && !ended_;) {
        Errand errand = errands_[place];
        if (errand.kind > Errand::Kind::leave) {
            ++place;
            continue;
        }
        errands_.erase(errands_.begin() + static_cast<std::ptrdiff_t>(place));
        const bool joins = errand.kind == Errand::Kind::join;
        const bool good =
            joins ? session_->join(errand.text.value_or(""), errand.save, errand.player)
                  : find(session_->world(), errand.player) == nullptr || session_->leave(errand.player);
        if (!good || !answer(errand, "")) return false;
    }
    return true;
}

Controls Playtest::controls_for(Errand& errand) {
    const Player& player = *find(session_->world(), errand.player);
    Client& client = session_->client(errand.player);
    if (errand.kind == Errand::Kind::catch_up) return {};
    if (errand.kind == Errand::Kind::hold) {
        --errand.ticks;
        return errand.controls;
    }
    if (errand.kind == Errand::Kind::walk) {
        client.catch_up_camera();
        const Vec3 way = rotate(way_left(errand, player), -client.camera().yaw);
        const Vec3 tilt = scale(way, Stick::full,
                                std::max({length(way), player.character.walk_speed / ticks_per_second, 1}));
        return {.move = {static_cast<std::int8_t>(tilt.x), static_cast<std::int8_t>(-tilt.z)}};
    }
    Keyboard& keyboard = client.ui().keyboard;
    ++errand.ticks;
    if (!keyboard.is_open()) return {};
    for (const char letter : errand.text.value_or("")) keyboard.type(letter);
    errand.controls.typed = errand.text ? typed_enter : typed_escape;
    return errand.controls;
}

/// Nothing while it goes on; then why it failed, or no text.
std::optional<std::string> Playtest::outcome_of(Errand& errand) const {
    const Player* player = find(session_->world(), errand.player);
    if (errand.kind <= Errand::Kind::leave) return {};
    if (player == nullptr) return "the player has left";
    if (errand.kind == Errand::Kind::hold) return errand.ticks <= 0 ? std::optional("") : std::nullopt;
    if (errand.kind == Errand::Kind::catch_up)
        return session_->client(errand.player).context().world->now >= errand.ticks ? std::optional("")
                                                                                    : std::nullopt;
    if (errand.kind == Errand::Kind::type) {
        if (errand.controls.typed != 0) return "";
        return errand.ticks >= patience ? std::optional("no text prompt is open") : std::nullopt;
    }
    // Walking into a door to another scene is arriving.
    const Length left = length(way_left(errand, *player));
    if (left <= arrived || player->scene != errand.scene) return "";
    errand.ticks = left < errand.nearest ? 0 : errand.ticks + 1;
    errand.nearest = std::min(errand.nearest, left);
    if (errand.ticks < patience) return {};
    return fmt::format("{} is stuck at {} on the way to {}", player->name.view(),
                       describe(player->character.pose.pos), describe(errand.target));
}

bool Playtest::tick() {
    // Holding the same thing twice is two presses, so it is let go for a tick in between.
    constexpr Buttons pressed_anew =
        bit(Button::a) | bit(Button::c) | bit(Button::d) | bit(Button::l) | bit(Button::r);
    std::array<Controls, limits::players> controls{};
    for (Errand& errand : errands_) {
        if (find(session_->world(), errand.player) == nullptr) continue;
        Controls& own = controls[errand.player.index];
        const Buttons before = last_controls_[errand.player.index].buttons;
        const bool is_repeat = before != 0 && (before == errand.controls.buttons ||
                                               (before & errand.controls.buttons & pressed_anew) != 0);
        if (!std::exchange(errand.begun, true) && is_repeat) continue;
        const Controls wanted = controls_for(errand);
        own = {static_cast<Buttons>(own.buttons | wanted.buttons),
               wanted.move != Stick{} ? wanted.move : own.move,
               wanted.look,
               {},
               wanted.typed};
    }
    last_controls_ = controls;
    if (!session_->tick(controls)) return false;

    std::vector<std::pair<Errand, std::string>> done;
    std::erase_if(errands_, [&](Errand& errand) {
        const std::optional<std::string> outcome = outcome_of(errand);
        if (outcome) done.emplace_back(errand, *outcome);
        return outcome.has_value();
    });
    return std::all_of(done.begin(), done.end(),
                       [this](const auto& each) { return answer(each.first, each.second); });
}

bool Playtest::run_case(std::size_t place) {
    ServerContext& context = session_->server().context();
    bool good = run_guarded(context, [&](lua_State* lua) {
        lua_pushcfunction(lua, call_case);
        push_stored(lua, Stored::requests);
        lua_rawgeti(lua, -1, -1 - static_cast<int>(place));
        lua_remove(lua, -2);
        context.scheduler.load(lua, 1, playtest_owner);
    });
    while (good && serve_comings_and_goings()) {
        if (ended_) return true;
        if (session_->world().now >= longest_case) {
            return output_.error(ProblemId::script_error, path_,
                                 {"the case is still waiting after ", longest_case, " ticks"});
        }
        good = tick();
    }
    return false;
}

}  // namespace ws
