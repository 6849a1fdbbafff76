// The block holds a slot for each entry, room for one blob, then the assets. An asset is charged a fixed
// price that covers its size on any platform, and is kept only while the total is within the budget. So the
// block never runs out, and a scene that is over the budget is still measured in full. The light is loaded
// last, and stays in the room for one blob.

#include "core/package/scene_assets.hpp"

#include "core/base/reporters.hpp"
#include "core/package/format.hpp"
#include "core/package/model.hpp"
#include "core/package/texture.hpp"

namespace ws {
namespace {

static_assert(Arena::padded(sizeof(Texture)) + Arena::alignment <= asset_price);

Block take_for_device(Arena& arena, std::size_t bytes) {
    const Block room = arena.take(bytes + native_alignment);
    if (room.empty()) return {};
    const std::size_t past = reinterpret_cast<std::uintptr_t>(room.data()) % native_alignment;
    return room.subspan(native_alignment - past, bytes);
}

/// What a console downloads to play this scene: everything that it needs, but for the other scenes' files.
int packed_bytes(const Package& package, EntryId scene) {
    std::uint32_t total = 0;
    for (std::size_t position = 0; position < package.entries().size(); ++position) {
        const auto id = static_cast<EntryId>(position);
        const Entry& entry = package.entry(id);
        const bool needed = entry.kind == EntryKind::scene ? id == scene : package.scene_needs(scene, id);
        if (needed && entry.variant == Variant::canonical) total += entry.stored_size;
    }
    return static_cast<int>(total);
}

bool check_budgets(const SceneAssets::Use& use, const Entry& scene, Reporter& reporter) {
    bool within = true;
    const auto check = [&](std::string_view what, int used, int limit) {
        if (used <= limit) return;
        within = reporter.error(
            ProblemId::over_budget, path_of(scene.kind, scene.name).view(),
            {"needs ", (used + limits::kilobyte - 1) / limits::kilobyte, " KB ", what, ", and the limit is ",
             limit / limits::kilobyte,
             " KB; use fewer or smaller assets (one that no scene names is loaded for every scene)"});
    };
    check("of textures", use.texture_bytes, limits::scene_texture_bytes);
    check("packed", use.packed_bytes, limits::scene_packed_bytes);
    check("of loaded assets", use.loaded_bytes, limits::scene_asset_bytes);
    return within;
}

}  // namespace

bool SceneAssets::load(const Package& package, EntryId scene, Reporter& reporter) {
    static_assert(limits::entries * sizeof(Slot) + format::largest_model + limits::scene_asset_bytes <=
                  block_bytes);
    arena_.rewind(0);
    assert(arena_.left() >= block_bytes);
    slots_ = arena_.make_array<Slot>(package.entries().size());
    const Block scratch = arena_.take(format::largest_model);
    use_ = {.packed_bytes = packed_bytes(package, scene)};

    const auto load_asset = [&](EntryId id) {
        const Entry& entry = package.entry(id);
        if (entry.kind == EntryKind::sound || entry.kind == EntryKind::song)
            return load_audio(package, id, reporter);
        if (entry.size > scratch.size()) return package.damaged(id, {"is too large"}, reporter);
        const Block blob = scratch.first(entry.size);
        if (!package.read(id, blob, reporter)) return false;
        return entry.kind == EntryKind::texture ? load_texture(package, id, blob, reporter)
                                                : load_model(package, scene, id, blob, reporter);
    };
    bool intact = true;
    // Textures go first, since models point at them.
    for (const EntryKind kind : {EntryKind::texture, EntryKind::model, EntryKind::sound, EntryKind::song}) {
        for (std::size_t position = 0; position < slots_.size(); ++position) {
            const auto id = static_cast<EntryId>(position);
            const Entry& entry = package.entry(id);
            if (entry.kind != kind || entry.variant != Variant::canonical) continue;
            if (package.scene_needs(scene, id)) intact = load_asset(id) && intact;
        }
    }
    intact = load_light(package, scene, scratch, reporter) && intact;
    if (variant_ != Variant::canonical) load_variants(package);
    return check_budgets(use_, package.entry(scene), reporter) && intact;
}

/// They take only the room that is left over. One that is missing, damaged or does not fit is done without.
void SceneAssets::load_variants(const Package& package) {
    Silence silence;
    for (std::size_t position = 0; position < slots_.size(); ++position) {
        const auto id = static_cast<EntryId>(position);
        const Entry& entry = package.entry(id);
        if (entry.variant != variant_ || entry.left_out) continue;
        const Slot canonical = slot(package.find(entry.kind, entry.name));
        if (canonical.texture == nullptr && canonical.model == nullptr) continue;
        const Block blob = take_for_device(arena_, entry.size);
        if (blob.empty() || !package.read(id, blob, silence)) continue;
        (canonical.texture != nullptr ? canonical.texture->native : canonical.model->native) = blob;
    }
}

bool SceneAssets::load_light(const Package& package, EntryId scene, Block scratch, Reporter& reporter) {
    static_assert(largest_light + light_table_bytes <= format::largest_model);
    light_ = {};
    const EntryId id = package.find(EntryKind::light, package.entry(scene).name);
    if (id == EntryId::none || !package.scene_needs(scene, id)) return true;
    if (package.entry(id).size > largest_light)
        return package.damaged(id, {"has too much baked light"}, reporter);
    Arena room(scratch);
    const Block blob = room.take(package.entry(id).size);
    return package.read(id, blob, reporter) &&
           (read_light(blob, room, light_) || package.damaged(id, {"has impossible baked light"}, reporter));
}

bool SceneAssets::load_audio(const Package& package, EntryId id, Reporter& reporter) {
    use_.loaded_bytes += asset_price + static_cast<int>(package.entry(id).size);
    if (use_.loaded_bytes > limits::scene_asset_bytes) return true;
    const Block blob = arena_.take(package.entry(id).size);
    if (!package.read(id, blob, reporter)) return false;
    slots_[static_cast<std::size_t>(id)].audio = blob;
    return true;
}

bool read_texture(const Package& package, EntryId id, Bytes blob, Texture& texture, Reporter& reporter) {
    return read_texture(blob, texture) || package.damaged(id, {"has an impossible size or flags"}, reporter);
}

bool SceneAssets::load_texture(const Package& package, EntryId id, Bytes blob, Reporter& reporter) {
    Texture texture;
    if (!read_texture(package, id, blob, texture, reporter)) return false;
    const Bytes pixels = texture.pixels;
    use_.texture_bytes += static_cast<int>(pixels.size());
    use_.loaded_bytes += asset_price + static_cast<int>(pixels.size());
    if (use_.loaded_bytes > limits::scene_asset_bytes) return true;

    const Block kept = arena_.take(pixels.size());
    std::copy(pixels.begin(), pixels.end(), kept.begin());
    texture.pixels = kept;
    slots_[static_cast<std::size_t>(id)].texture = arena_.make<Texture>(texture);
    return true;
}

bool SceneAssets::load_model(const Package& package, EntryId scene, EntryId id, Bytes blob,
                             Reporter& reporter) {
    use_.loaded_bytes += model_price(blob);
    if (use_.loaded_bytes > limits::scene_asset_bytes) return true;

    struct OfScene final : SurfaceTextures {
        const SceneAssets* assets = nullptr;
        const Package* package = nullptr;
        EntryId scene{};

        std::optional<const Texture*> named(std::string_view name) override {
            const EntryId used = package->find(EntryKind::texture, name);
            if (used == EntryId::none || !package->scene_needs(scene, used)) return {};
            return assets->texture(used);
        }
    } textures;
    textures.assets = this;
    textures.package = &package;
    textures.scene = scene;
    Model model;
    if (const std::string_view fault = read_model(blob, textures, arena_, model); !fault.empty())
        return package.damaged(id, {fault}, reporter);
    slots_[static_cast<std::size_t>(id)].model = arena_.make<Model>(model);
    return true;
}

SceneAssets::Slot SceneAssets::slot(EntryId id) const {
    const auto position = static_cast<std::size_t>(id);
    return position < slots_.size() ? slots_[position] : Slot{};
}

const Model* SceneAssets::model(EntryId id) const {
    return slot(id).model;
}

const Texture* SceneAssets::texture(EntryId id) const {
    return slot(id).texture;
}

}  // namespace ws
