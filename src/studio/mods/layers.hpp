#pragma once
// Puts mods in order, and lays their files over each other.

#include <set>

#include "studio/mods/mod.hpp"

namespace ws::worlds {

/// The core, the wanted mods and all that they depend on, each after its dependencies and otherwise by id.
/// Nothing after reporting each that is missing, and each cycle.
std::optional<std::vector<const Mod*>> order_mods(const std::vector<Mod>& known,
                                                  std::vector<std::string> wanted, Reporter& reporter);

/// Adds one mod after another to a content's `resources` and `files`.
class Layers {
public:
    Layers(Content& content, Reporter& reporter) : content_(content), reporter_(reporter) {}

    /// Those that it depends on have been added. It reports a bad name, and a path that an unrelated mod has.
    void add(const Mod& mod, ModFiles files);

private:
    bool claim(const std::string& path, const Mod& mod, const Resource& file);

    Content& content_;
    Reporter& reporter_;
    std::map<std::string, std::set<std::string>> beneath_;  ///< All that each mod depends on.
    std::map<std::string, std::string> owners_;             ///< By path.
};

}  // namespace ws::worlds
