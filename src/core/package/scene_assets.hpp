#pragma once

#include "core/package/assets.hpp"
#include "core/package/baked_light.hpp"

namespace ws {

/// Validates a texture's blob. The pixels stay in it.
[[nodiscard]] bool read_texture(const Package& package, EntryId id, Bytes blob, Texture& texture,
                                Reporter& reporter);

/// The models, textures and light of the one scene that a player sees.
class SceneAssets {
public:
    /// Room for `limits::scene_asset_bytes`, the tables, and one blob while it is decoded.
    static constexpr std::size_t block_bytes = 640 * limits::kilobyte;

    SceneAssets() = default;
    explicit SceneAssets(Block block, Variant variant = Variant::canonical)
        : arena_(block), variant_(variant) {}

    /// Drops what it held, then loads and validates every model and texture that `scene` needs. It reports
    /// each damaged asset, and a scene that is over its texture, packed or loaded budget.
    [[nodiscard]] bool load(const Package& package, EntryId scene, Reporter& reporter);

    /// Null for `none`, and for an asset that this scene does not need.
    const Model* model(EntryId id) const;
    const Texture* texture(EntryId id) const;

    /// A sound or a song as it is stored: the audio engine plays it in place, and validates it itself.
    Bytes audio(EntryId id) const { return slot(id).audio; }

    /// It has no parts if the package has none for this scene.
    const BakedLight& light() const { return light_; }

    /// What counts against the scene's budgets. It is the same on every platform.
    struct Use {
        int texture_bytes = 0;
        int packed_bytes = 0;
        int loaded_bytes = 0;
    };
    const Use& use() const { return use_; }

private:
    /// At most one of these is set.
    struct Slot {
        Model* model = nullptr;
        Texture* texture = nullptr;
        Bytes audio;
    };

    bool load_audio(const Package& package, EntryId id, Reporter& reporter);
    bool load_texture(const Package& package, EntryId id, Bytes blob, Reporter& reporter);
    bool load_model(const Package& package, EntryId scene, EntryId id, Bytes blob, Reporter& reporter);
    bool load_light(const Package& package, EntryId scene, Block scratch, Reporter& reporter);
    void load_variants(const Package& package);
    Slot slot(EntryId id) const;

    Arena arena_;
    Variant variant_ = Variant::canonical;
    std::span<Slot> slots_;  ///< One for each entry.
    BakedLight light_;
    Use use_;
};

}  // namespace ws
