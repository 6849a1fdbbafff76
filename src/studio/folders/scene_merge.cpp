#include "studio/folders/scene_merge.hpp"

#include <set>

#include <fmt/format.h>

namespace ws::worlds {
namespace {

using ydoc::Object;
using ydoc::Value;

/// A node and all under it, as texts that are quick to compare.
struct Portrait {
    std::string id;
    std::string name;
    std::vector<std::string> traits;  ///< Sorted: each field, and each child's `whole`.
    std::string whole;
    std::vector<Portrait> children;
};

Value field_of(const Object& fields, std::string_view name) {
    const auto found = fields.find(name);
    return found == fields.end() ? Value() : found->second;
}

std::vector<Portrait> portraits_under(const std::string& parent, SceneDraft::Families& families) {
    std::vector<Portrait> portraits;
    for (const auto* node : families[parent]) {
        const Object& fields = node->second.fields;
        Portrait portrait{node->first, std::string(field_of(fields, "name").text())};
        portrait.children = portraits_under(node->first, families);
        for (const auto& [name, value] : fields) portrait.traits.push_back(name + '=' + lua_text(value));
        for (const Portrait& child : portrait.children) portrait.traits.push_back(child.whole);
        if (!portrait.children.empty()) portrait.traits.emplace_back("has children");
        std::sort(portrait.traits.begin(), portrait.traits.end());
        portrait.whole = fmt::format("{{{}}}", fmt::join(portrait.traits, ","));
        portraits.push_back(std::move(portrait));
    }
    return portraits;
}

std::vector<Portrait> portraits_of(const SceneDraft& draft) {
    SceneDraft::Families families = draft.families();
    return portraits_under("", families);
}

/// The share of their traits that they have in common, and one more for the same name.
double likeness(const Portrait& a, const Portrait& b) {
    const auto common = std::count_if(a.traits.begin(), a.traits.end(), [&](const std::string& trait) {
        return std::binary_search(b.traits.begin(), b.traits.end(), trait);
    });
    const std::size_t all = std::max({a.traits.size(), b.traits.size(), std::size_t{1}});
    return static_cast<double>(common) / static_cast<double>(all) +
           (!a.name.empty() && a.name == b.name ? 1 : 0);
}

/// For each of `now`, its place among `before`, or -1.
std::vector<int> match_brothers(const std::vector<Portrait>& before, const std::vector<Portrait>& now) {
    std::multimap<std::string_view, int> unmatched;
    for (int old = 0; old < std::ssize(before); ++old) unmatched.emplace(before[old].whole, old);
    std::vector<int> matches(now.size(), -1);
    for (int place = 0; place < std::ssize(now); ++place) {
        const auto [equal, end] = unmatched.equal_range(now[place].whole);
        if (equal != end) matches[place] = unmatched.extract(equal).mapped();
    }

    // The most alike first, and of those the ones that are nearest in the list.
    std::vector<std::tuple<double, int, int, int>> candidates;
    for (int place = 0; place < std::ssize(now); ++place) {
        if (matches[place] >= 0) continue;
        for (const auto& [text, old] : unmatched)
            if (const double share = likeness(before[old], now[place]); share >= 0.5)
                candidates.emplace_back(-share, std::abs(place - old), place, old);
    }
    std::sort(candidates.begin(), candidates.end());
    std::set<int> taken;
    for (const auto& [share, distance, place, old] : candidates)
        if (matches[place] < 0 && taken.insert(old).second) matches[place] = old;
    return matches;
}

void match(const std::vector<Portrait>& before, const std::vector<Portrait>& now,
           std::map<std::string, std::string>& old_ids) {
    const std::vector<int> matches = match_brothers(before, now);
    for (std::size_t place = 0; place < now.size(); ++place) {
        if (matches[place] < 0) continue;
        old_ids[now[place].id] = before[matches[place]].id;
        match(before[matches[place]].children, now[place].children, old_ids);
    }
}

bool are_same(const Value& a, const Value& b) {
    return a == b || lua_text(a) == lua_text(b);
}

std::string title_of(const DraftNode& node) {
    const Value name = field_of(node.fields, "name");
    if (!name.text().empty()) return fmt::format("'{}'", name.text());
    return fmt::format("the {} at {}", node.fields.contains("size") ? "part" : "group",
                       lua_text(value_of(lengths_of(field_of(node.fields, "pos")))));
}

const DraftNode* node_in(const SceneDraft& draft, const std::string& id) {
    const auto found = draft.nodes.find(id);
    return found == draft.nodes.end() ? nullptr : &found->second;
}

struct Merge {
    const SceneDraft& base;
    const SceneDraft& edited;
    const SceneDraft& on_disk;
    std::vector<std::string>& conflicts;

    Object fields(const Object& old, Object ours, const Object& theirs, const std::string& title) const {
        Object either = old;
        either.insert(theirs.begin(), theirs.end());
        for (const auto& [name, unused] : either) {
            const Value their_value = field_of(theirs, name);
            const Value our_value = field_of(ours, name);
            if (are_same(their_value, field_of(old, name)) || are_same(their_value, our_value)) continue;
            if (!are_same(our_value, field_of(old, name))) {
                conflicts.push_back(fmt::format("the {} of {} is {} here and {} on disk; this one is kept",
                                                name, title, lua_text(our_value), lua_text(their_value)));
            } else if (their_value.is_defined()) {
                ours[name] = their_value;
            } else {
                ours.erase(name);
            }
        }
        return ours;
    }

    std::optional<DraftNode> node(const std::string& id, const DraftNode& old) const {
        const DraftNode* ours = node_in(edited, id);
        const DraftNode* theirs = node_in(on_disk, id);
        if (ours != nullptr && theirs != nullptr) {
            const bool was_moved = ours->parent != old.parent || ours->order != old.order;
            return DraftNode{ours->parent, was_moved ? ours->order : theirs->order,
                             fields(old.fields, ours->fields, theirs->fields, title_of(*ours))};
        }
        const DraftNode* left = ours != nullptr ? ours : theirs;
        if (left == nullptr || (left->parent == old.parent && are_same(left->fields, old.fields))) return {};
        conflicts.push_back(fmt::format("{} was {} here and {} on disk; it is kept", title_of(*left),
                                        left == ours ? "changed" : "removed",
                                        left == ours ? "removed" : "changed"));
        return *left;
    }

    /// A group that one side removed comes back for what is still in it, whose place is relative to it.
    void keep_parents(SceneDraft::Nodes& nodes) const {
        for (const auto& [id, first] : nodes) {
            for (std::string parent = first.parent; !nodes.contains(parent) && base.nodes.contains(parent);) {
                const DraftNode& group = nodes[parent] = base.nodes.at(parent);
                conflicts.push_back(
                    fmt::format("{} was removed, and is kept for what is in it", title_of(group)));
                parent = group.parent;
            }
        }
    }

    SceneDraft::Nodes nodes() const {
        SceneDraft::Nodes merged = edited.nodes;
        merged.insert(on_disk.nodes.begin(), on_disk.nodes.end());
        for (const auto& [id, old] : base.nodes) {
            merged.erase(id);
            if (auto kept = node(id, old)) merged[id] = std::move(*kept);
        }
        keep_parents(merged);
        return merged;
    }

    BlockGrid blocks() const {
        BlockGrid merged = edited.blocks;
        std::vector<Cell> disputed;
        for (const Cell cell : differences(base.blocks, on_disk.blocks)) {
            if (merged.get(cell) == base.blocks.get(cell)) merged.set(cell, on_disk.blocks.get(cell));
            if (merged.get(cell) != on_disk.blocks.get(cell)) disputed.push_back(cell);
        }
        if (!disputed.empty()) {
            conflicts.push_back(
                fmt::format("{} of the blocks changed both here and on disk, as at {}; these are kept",
                            disputed.size(), key_of(disputed[0])));
        }
        return merged;
    }
};

}  // namespace

SceneDraft with_ids_of(const SceneDraft& base, SceneDraft on_disk) {
    std::map<std::string, std::string> old_ids;
    match(portraits_of(base), portraits_of(on_disk), old_ids);
    const auto id_for = [&](const std::string& id) { return old_ids.contains(id) ? old_ids.at(id) : id; };
    for (auto& [id, node] : std::exchange(on_disk.nodes, {})) {
        node.parent = id_for(node.parent);
        on_disk.nodes[id_for(id)] = std::move(node);
    }
    return on_disk;
}

SceneDraft merge_scenes(const SceneDraft& base, const SceneDraft& edited, const SceneDraft& on_disk,
                        std::vector<std::string>& conflicts) {
    const Merge merge{base, edited, on_disk, conflicts};
    return {merge.fields(base.settings, edited.settings, on_disk.settings, "the scene"), merge.nodes(),
            merge.blocks()};
}

}  // namespace ws::worlds
