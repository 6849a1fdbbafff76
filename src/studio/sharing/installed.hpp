#pragma once
// The versions of a world's datapack and mods that one user has.

#include "studio/mods/home.hpp"

namespace ws::worlds {

/// Keeps quiet, for a look at something that may well be missing.
struct Unheard final : Output {
    void print(std::string_view /*line*/) override {}
    void report(const Problem& /*problem*/) override {}
};

/// The world's own list, with the versions that are here and without what is not.
std::vector<ModUse> installed_mods(const Home& home, const WorldInfo& world);

/// Of a package. Empty if it does not load.
std::string version_of(std::vector<Byte> datapack);

/// What a peer tells a host, as the query of a URL.
std::string statement_of(const Home& home, const WorldInfo& world);

}  // namespace ws::worlds
