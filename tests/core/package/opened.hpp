#pragma once

#include <gtest/gtest.h>

#include "core/package/scene_assets.hpp"
#include "pack/writer.hpp"
#include "support/problems.hpp"

namespace ws::test {

inline PackEntry text_entry(EntryKind kind, std::string name, std::string_view text = "return {}") {
    return {kind, std::move(name), {text.begin(), text.end()}};
}

/// A package, with all the memory that it and one scene's assets need.
struct Opened {
    std::vector<Byte> file;
    MemorySource source{file};
    std::vector<Byte> memory = std::vector<Byte>(Package::most_memory);
    Arena arena{memory};
    Problems problems;
    Package package;
    bool is_open = package.open(source, "game.ws64", arena, problems);
    std::vector<Byte> asset_memory;
    std::vector<Byte> rig_memory;
    SceneAssets assets;

    explicit Opened(std::vector<Byte> bytes) : file(std::move(bytes)) {}
    explicit Opened(const std::vector<PackEntry>& entries)
        : file(write_package({"test.game", 3, 1}, entries)) {}

    bool verify() {
        static std::vector<Byte> scratch(Package::largest_blob);
        return is_open && package.verify(scratch, problems);
    }

    bool load(std::string_view scene = "main") {
        asset_memory.resize(SceneAssets::block_bytes);
        assets = SceneAssets(asset_memory);
        return is_open && assets.load(package, package.find(EntryKind::scene, scene), problems);
    }

    std::string text(EntryKind kind, std::string_view name) {
        const EntryId id = package.find(kind, name);
        std::vector<Byte> bytes(package.entry(id).size);
        return package.read(id, bytes, problems) ? std::string(as_text(bytes)) : "unreadable";
    }

    const Model* model(std::string_view name) const {
        return assets.model(package.find(EntryKind::model, name));
    }
    /// What a server has of a model. It is empty if the shapes are refused.
    Rig served(std::string_view name) {
        rig_memory.resize(shape_library_bytes);
        Arena room(rig_memory);
        ShapeLibrary library;
        if (!load_shape_library(package, room, library, problems)) return {};
        const Rig* rig = library[static_cast<std::size_t>(package.find(EntryKind::model, name))];
        return rig == nullptr ? Rig{} : *rig;
    }

    const Texture* texture(std::string_view name) const {
        return assets.texture(package.find(EntryKind::texture, name));
    }
};

/// For EXPECT_TRUE: whether this problem was reported, with all of these words in its line.
inline testing::AssertionResult reported(const Problems& problems, ProblemId id,
                                         std::initializer_list<std::string_view> words = {}) {
    for (const Problem& problem : problems.all) {
        const std::string line = std::string(problem.place.view()) + ": " + problem.message.c_str();
        const auto is_in_line = [&line](std::string_view word) {
            return line.find(word) != std::string::npos;
        };
        if (problem.id == id && std::all_of(words.begin(), words.end(), is_in_line)) {
            return testing::AssertionSuccess();
        }
    }
    return testing::AssertionFailure() << "the problems were:\n" << problems.text();
}

}  // namespace ws::test
