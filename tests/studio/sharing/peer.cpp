// world_peer NAME builds in a shared world of WS64_HOME as a window does. Each line of its input is a JSON
// object that may have `set`, a map from cells to blocks or null, and `announce`. It answers with a line of
// all that it then sees.

#include <cstdio>
#include <iostream>

#include <poll.h>

#include "cli/accounts.hpp"
#include "desktop/terminal.hpp"
#include "studio/sharing/claims.hpp"
#include "studio/worlds/world_file.hpp"
#include "system/places.hpp"

namespace ws::worlds {
namespace {

using ydoc::Object;
using ydoc::Value;

Object object_in(const Value& value) {
    return value.as<Object>() != nullptr ? *value.as<Object>() : Object{};
}

Value answer(const Value& request, ydoc::Document& world, ydoc::Awareness& awareness,
             const Sharing& sharing) {
    const ydoc::Map blocks = world.map(blocks_root(read_info(world).start));
    world.transact([&] {
        for (const auto& [cell, state] : object_in(request["set"]))
            state.text().empty() ? blocks.erase(cell) : blocks.set(cell, state);
    });
    for (const auto& [key, value] : object_in(request["announce"])) announce(awareness, key, value);

    Object seen;
    for (const auto& [cell, state] : blocks.entries()) {
        if (cell_of_key(cell).value_or(Cell{}).y > 0) seen[cell] = state;  // Above the template's floor.
    }
    ydoc::List others;
    for (const auto& [client, state] : awareness.states()) {
        if (client != awareness.client()) others.push_back(state);
    }
    constexpr std::array states{"connecting", "online", "offline", "refused"};
    return Object{{"state", states.at(static_cast<std::size_t>(sharing.state()))},
                  {"reason", sharing.reason()},
                  {"blocks", seen},
                  {"others", others}};
}

int build(const char* name) {
    Terminal terminal;
    const Home home(user_folder(), {});
    const auto file = WorldFile::open(home.file_of(name), terminal);
    const auto share = signed_in_share(home, name, terminal);
    if (!file || !share) return 1;
    ydoc::Awareness awareness(file->document().client());
    Sharing sharing(file->document(), awareness, home, *share);
    for (std::string line;;) {
        sharing.poll();
        file->poll();
        pollfd input{.fd = 0, .events = POLLIN};
        if (poll(&input, 1, 5) <= 0) continue;
        if (!std::getline(std::cin, line)) return 0;
        std::cout << to_json(answer(ydoc::from_json(line), file->document(), awareness, sharing)) << '\n'
                  << std::flush;
    }
}

}  // namespace
}  // namespace ws::worlds

int main(int count, char** arguments) {
    try {
        return count == 2 ? ws::worlds::build(arguments[1]) : 2;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
