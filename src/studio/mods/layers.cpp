#include "studio/mods/layers.hpp"

#include <fmt/format.h>

#include "pack/error_count.hpp"
#include "pack/folder.hpp"
#include "pack/names.hpp"
#include "studio/mods/ids.hpp"

namespace ws::worlds {
namespace {

struct Ordering {
    const std::vector<Mod>& known;
    Reporter& reporter;
    std::vector<const Mod*> done;
    std::vector<std::string> chain;  ///< Of those whose dependencies are being added.

    void add(const std::string& id, const Mod* dependant) {
        const Mod* mod = with_id(known, id);
        if (mod == nullptr) return report_missing(id, dependant);
        if (std::find(done.begin(), done.end(), mod) != done.end()) return;
        if (const auto again = std::find(chain.begin(), chain.end(), id); again != chain.end()) {
            const std::string cycle = fmt::format("{} -> {}", fmt::join(again, chain.end(), " -> "), id);
            reporter.error(ProblemId::bad_value, mod->manifest_place,
                           {"these mods depend on each other in a cycle: ", cycle.c_str()});
            return;
        }
        chain.push_back(id);
        for (const std::string& dependency : mod->dependencies) add(dependency, mod);
        chain.pop_back();
        done.push_back(mod);
    }

    void report_missing(const std::string& id, const Mod* dependant) const {
        const std::string fault = fault_of_id(id, "mod", ids_of(known));
        if (dependant == nullptr) {
            reporter.error(ProblemId::unknown_name, "mods", {fault.c_str()});
        } else {
            reporter.error(ProblemId::unknown_name, dependant->manifest_place,
                           {"a dependency of '", dependant->id.c_str(), "' is missing: ", fault.c_str()});
        }
    }
};

/// "core:items/coin.cdml" for "core/items/coin.CDML". Empty if that is no ID.
std::string key_of_place(std::string_view place) {
    std::string id(without_extension(place));
    if (id.size() > longest_id || id.find('/') == std::string::npos) return {};
    for (const std::filesystem::path& part : std::filesystem::path(id)) {
        if (!is_plain_word(part.native())) return {};
    }
    id[id.find('/')] = ':';
    return id + extension_of(place);
}

}  // namespace

std::optional<std::vector<const Mod*>> order_mods(const std::vector<Mod>& known,
                                                  std::vector<std::string> wanted, Reporter& reporter) {
    ErrorCount problems(reporter);
    Ordering ordering{known, problems};
    ordering.add(std::string(core_mod), nullptr);
    std::sort(wanted.begin(), wanted.end());
    for (const std::string& id : wanted) ordering.add(id, nullptr);
    return problems.any() ? std::nullopt : std::optional(std::move(ordering.done));
}

bool Layers::claim(const std::string& path, const Mod& mod, const Resource& file) {
    const auto [owner, is_new] = owners_.try_emplace(path, mod.id);
    if (owner->second == mod.id && !is_new)
        return reporter_.error(ProblemId::name_clash, file.place,
                               {"differs from another only in case; remove one"});
    if (!is_new && !beneath_[mod.id].contains(owner->second)) {
        const std::string message = fmt::format(
            "the mods '{0}' and '{1}' both have {2}; use one of them, or add '{0}' to the dependencies of "
            "'{1}' "
            "to lay it over",
            owner->second, mod.id, path);
        return reporter_.error(ProblemId::name_clash, file.place, {message.c_str()});
    }
    owner->second = mod.id;
    return true;
}

void Layers::add(const Mod& mod, ModFiles files) {
    std::set<std::string>& beneath = beneath_[mod.id];
    for (const std::string& dependency : mod.dependencies) {
        beneath.insert(dependency);
        beneath.insert(beneath_[dependency].begin(), beneath_[dependency].end());
    }
    for (auto& [place, file] : files) {
        const std::string rest = place.substr(place.find('/') + 1);
        if (place.starts_with("data/")) {
            const std::string key = key_of_place(rest);
            if (key.empty()) {
                reporter_.error(ProblemId::bad_file_name, file.place,
                                {"its place gives no ID: that is data/NAMESPACE/PATH, in up to ", longest_id,
                                 " small letters, digits, '-' and '_'"});
            } else if (claim(key, mod, file)) {
                content_.resources[key] = std::move(file);
            }
        } else if (rest == "experience.lua" || rest == packed_assets_file) {
            reporter_.error(ProblemId::bad_file_name, file.place,
                            {"a mod cannot replace this file; remove it"});
        } else if (place.starts_with("datapack/")) {
            const std::string path = std::string(without_extension(rest)) + extension_of(rest);
            if (claim(path, mod, file)) content_.files[path] = std::move(file);
        }
    }
}

}  // namespace ws::worlds
