#pragma once
// The versions of a world's datapack and mods that one user has.

#include "core/base/reporters.hpp"
#include "studio/mods/home.hpp"

namespace ws::worlds {

/// The world's own list, with the versions that are here and without what is not.
std::vector<ModUse> installed_mods(const Home& home, const WorldInfo& world);

/// Of a package. Empty if it does not load.
std::string version_of(std::vector<Byte> datapack);

/// What a peer tells a host, as the query of a URL.
std::string statement_of(const Home& home, const WorldInfo& world);

}  // namespace ws::worlds
