#include "studio/sharing/installed.hpp"

#include "online/address.hpp"

namespace ws::worlds {

std::vector<ModUse> installed_mods(const Home& home, const WorldInfo& world) {
    Silence unheard;
    const std::vector<ModListing> here = home.mods(unheard);
    std::vector<ModUse> uses;
    for (const ModUse& use : world.mods) {
        const auto found = std::ranges::find(here, use.id, &ModListing::id);
        if (found != here.end()) uses.push_back({use.id, found->version, use.is_for_both_sides});
    }
    return uses;
}

std::string version_of(std::vector<Byte> datapack) {
    Silence unheard;
    const auto loaded = load_package(std::move(datapack), "datapack", unheard);
    return loaded ? std::to_string(loaded->experience.manifest.version) : "";
}

std::string statement_of(const Home& home, const WorldInfo& world) {
    Silence unheard;
    auto package = world.datapack.empty() ? std::nullopt : home.bundle_datapack(world.datapack, unheard);
    const std::string datapack = package ? world.datapack + "@" + version_of(std::move(*package)) : "";
    std::string mods;
    for (const ModUse& mod : installed_mods(home, world))
        mods += fmt::format("{}{}@{}", mods.empty() ? "" : ",", mod.id, mod.version);
    return fmt::format("?format={}&datapack={}&mods={}", world_format, percent_encoded(datapack),
                       percent_encoded(mods));
}

}  // namespace ws::worlds
