#include "core/api/member.hpp"
#include "core/api/net.hpp"
#include "core/api/values.hpp"
#include "core/base/suggestion.hpp"

namespace ws {
namespace {

constexpr std::string_view button_names[] = {"up", "down", "left", "right", "a", "b", "c", "d", "l", "r"};
static_assert(std::size(button_names) == static_cast<std::size_t>(Button::menu));

std::string_view check_action_name(lua_State* lua) {
    const std::string_view name = to_text(lua, 1);
    if (name.empty() || name.size() > Actions::name_bytes)
        fail_value(lua, 1, "action", "a string of 1 to 31 bytes");
    return name;
}

Buttons check_button(lua_State* lua, int index) {
    return bit(static_cast<Button>(check_choice(lua, index, "button", button_names)));
}

int bind(lua_State* lua) {
    const std::string_view name = check_action_name(lua);
    Buttons buttons = lua_istable(lua, 2) ? 0 : check_button(lua, 2);
    for (int key = 1; lua_istable(lua, 2) && lua_rawgeti(lua, 2, key) != LUA_TNIL; ++key, lua_pop(lua, 1)) {
        Vm::charge(lua, 2);
        buttons |= check_button(lua, -1);
    }
    if (buttons == 0) fail_value(lua, 2, "buttons", "a button or a list of them");
    if (!client_of(lua).actions.bind(name, buttons))
        fail(lua, {"at most ", Actions::capacity, " actions can be bound at once"});
    return 0;
}

int unbind(lua_State* lua) {
    static_cast<void>(client_of(lua).actions.bind(check_action_name(lua), 0));
    return 0;
}

/// An action that was never bound is never held. The first one asked for is most likely a slip, so it earns a
/// warning.
int find_action(lua_State* lua) {
    ClientContext& client = client_of(lua);
    const std::string_view name = check_action_name(lua);
    const int action = client.actions.find(name);
    if (action == Actions::none && !std::exchange(client.warned_of_unknown_action, true)) {
        Suggestion suggestion(name);
        for (int known = 0; known < client.actions.count(); ++known)
            suggestion.consider(client.actions.name(known));
        client.environment.output->warning(
            ProblemId::script_warning, Vm::where(lua).view(),
            {"the action '", name, "' has not been bound with input.bind", suggestion.hint()});
    }
    return action;
}

int give(lua_State* lua, bool flag) {
    lua_pushboolean(lua, static_cast<int>(flag));
    return 1;
}

int pressed(lua_State* lua) {
    const int action = find_action(lua);
    return give(lua, action != Actions::none && client_of(lua).actions.pressed().has(action));
}

int on(lua_State* lua) {
    const std::string_view name = check_action_name(lua);
    check_function(lua, 2, "fn");
    push_stored(lua, Stored::actions);
    take_named_signal(lua, name);
    lua_pushvalue(lua, 2);
    client_of(lua).scheduler.connect(lua, -2, false);
    return 1;
}

template <Stick Controls::*Which>
int stick(lua_State* lua) {
    const Stick tilt = client_of(lua).controls.*Which;
    for (const int axis : {int{tilt.x}, int{tilt.y}})
        push_scaled(lua, std::max(axis, -Stick::full), Stick::full);
    return 2;
}

using enum Sides;

constexpr Member members[] = {
    function("bind", client, 10, bind, "(action: string, buttons: string|string[])",
             "Binds an action to a button or a combination, in place of its old binding. The most specific "
             "binding wins."),
    function("unbind", client, 6, unbind, "(action: string)", "Takes its buttons away."),
    function(
        "held", client, 3,
        [](lua_State* lua) { return give(lua, client_of(lua).actions.held(find_action(lua))); },
        "(action: string): boolean", "Whether it is held during this tick."),
    function("pressed", client, 3, pressed, "(action: string): boolean", "Whether it began this tick."),
    function(
        "released", client, 3,
        [](lua_State* lua) { return give(lua, client_of(lua).actions.released(find_action(lua))); },
        "(action: string): boolean", "Whether it ended this tick."),
    function("on", client, 12, on, "(action: string, fn: function): connection",
             "Calls a function each time it is pressed."),
    function("move", client, 2, stick<&Controls::move>, "(): number, number",
             "The move stick, from -1 to 1: right, then forward."),
    function("look", client, 2, stick<&Controls::look>, "(): number, number",
             "The look stick, from -1 to 1: right, then up."),
};

}  // namespace

const ApiTable input_table{
    "input", ApiTable::Kind::library, members,
    "Actions on the virtual controller. `jump` starts on a, `run` on b, and `use` on c while a prompt shows.",
    client};

}  // namespace ws
