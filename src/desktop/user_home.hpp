#pragma once

#include "core/shell/games.hpp"
#include "studio/mods/home.hpp"
#include "system/places.hpp"

namespace ws {

inline worlds::Home user_home() {
    return {user_folder(), built_in_packages()};
}

}  // namespace ws
