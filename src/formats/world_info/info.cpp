#include "formats/world_info/info.hpp"

#include <random>

#include <fmt/format.h>

#include "formats/world_info/tolerant.hpp"

namespace ws::worlds {

using ydoc::Map;
using ydoc::Object;
using ydoc::Value;

std::string random_id() {
    std::random_device device;
    return fmt::format("{:08x}{:08x}", device(), device());
}

WorldInfo read_info(ydoc::Document& world) {
    const Map map = world.map("world");
    WorldInfo info{whole_within(map.get("format"), 0, 1'000'000, 0), text_at(map, "id"), text_at(map, "name"),
                   text_at(map, "datapack")};
    info.start = text_at(map, "start");
    info.seed = static_cast<std::uint32_t>(within(map.get("seed"), 0, UINT32_MAX, 0));
    for (const auto& [id, use] : world.map("mods").entries())
        info.mods.push_back({id, std::string(use["version"].text()), use["both_sides"] != Value(false)});
    return info;
}

void write_info(ydoc::Document& world, const WorldInfo& info) {
    Object mods;
    for (const ModUse& mod : info.mods)
        mods[mod.id] = Object{{"version", mod.version}, {"both_sides", mod.is_for_both_sides}};
    const Object fields{{"format", info.format},     {"id", info.id},       {"name", info.name},
                        {"datapack", info.datapack}, {"start", info.start}, {"seed", info.seed}};
    world.transact([&] {
        for (const auto& [key, value] : fields) put(world.map("world"), key, value);
        put_all(world.map("mods"), mods);
    });
}

}  // namespace ws::worlds
