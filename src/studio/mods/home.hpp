#pragma once
// One user's worlds, mods and datapacks.

#include "studio/mods/mod.hpp"

namespace ws::worlds {

/// What a new world is made from.
struct Recipe {
    std::string name;
    std::string datapack;
    std::vector<std::string> mods;
    std::string pattern;  ///< A template's ID, or empty for the usual one.
    std::optional<std::uint32_t> seed;
};

/// A function that fails reports why.
class Home {
public:
    /// The built-in experiences can be datapacks too. They outlive it.
    Home(std::filesystem::path folder, std::span<const Bytes> built_in);

    const std::filesystem::path& folder() const { return folder_; }

    /// Their names, sorted.
    std::vector<std::string> worlds() const;
    std::filesystem::path file_of(std::string_view world) const;

    /// Reports a name that no world has.
    [[nodiscard]] bool check_exists(std::string_view world, Reporter& reporter) const;

    /// Reports a name that no world may have, or that one has already.
    [[nodiscard]] bool check_new_name(std::string_view name, Reporter& reporter) const;
    [[nodiscard]] bool create(const Recipe& recipe, Output& output);
    [[nodiscard]] bool remove(std::string_view world, Reporter& reporter) const;

    /// All but the core.
    std::vector<ModListing> mods(Reporter& reporter) const;
    std::vector<Named> datapacks() const;

    /// What this world needs and this user lacks, as a sentence. Empty if it can be opened.
    std::string lacks(const WorldInfo& world) const;

    /// A mod that is for one side only is left out if it is not here.
    std::unique_ptr<Content> load(const WorldInfo& world, Output& output) const;

    /// What this user is called in a world's `players`, for `Visit::peer`. It is random, and made when first
    /// asked for.
    std::string peer(Reporter& reporter);

    /// Those of the world that was last made, built or played.
    std::vector<std::string> last_used_mods() const;
    void note_used(const WorldInfo& world, Reporter& reporter);

    // A mod or a datapack as one file, for a host to hand on. Installing checks it first, and replaces
    // nothing.
    std::optional<std::vector<Byte>> bundle_mod(std::string_view id, Reporter& reporter) const;
    std::optional<std::vector<Byte>> bundle_datapack(std::string_view id, Output& output) const;
    [[nodiscard]] bool install_mod(std::string_view id, Bytes bundle, Output& output);
    [[nodiscard]] bool install_datapack(std::string_view id, Bytes bundle, Output& output);

private:
    std::unique_ptr<LoadedExperience> open_datapack(std::string_view id, Output& output) const;
    bool add_datapack(Content& content, std::string_view id, Output& output) const;

    std::filesystem::path folder_;
    std::span<const Bytes> built_in_;
};

}  // namespace ws::worlds
