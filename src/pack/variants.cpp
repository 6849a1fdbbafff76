#include "pack/variants.hpp"

#include "core/package/ctr_texture.hpp"
#include "core/package/ds_texture.hpp"
#include "core/package/gx_model.hpp"
#include "core/package/gx_texture.hpp"
#include "core/package/n64_texture.hpp"
#include "core/package/scene_assets.hpp"
#include "pack/decoded_model.hpp"

namespace ws {
namespace {

/// A console holds the whole index, so a package that is large already does without them.
constexpr std::size_t most_entries_with_variants = limits::entries / 2;

/// Display lists are several times the size of their models, and must not take a package over its limit.
constexpr std::size_t most_bytes_with_display_lists = limits::package_bytes / 2;

std::vector<Byte> for_ds(const Texture& texture) {
    std::vector<Byte> bytes(ds_texture_bytes(texture));
    write_ds_texture(texture, true, bytes);
    return bytes;
}

std::vector<Byte> for_n64(const Texture& texture) {
    using namespace n64;
    std::vector<Byte> bytes(variant_bytes(texture));
    write_tmem_palette(texture, Block(bytes).first<tmem_palette_bytes>());
    write_tmem_texels(texture, Fit::stretched, Block(bytes).subspan(tmem_palette_bytes));
    return bytes;
}

template <typename Asset>
std::vector<Byte> for_gx(const Asset& asset) {
    std::vector<Byte> bytes(gx::variant_bytes(asset));
    gx::write_variant(asset, bytes);
    return bytes;
}

std::vector<Byte> for_3ds(const Texture& texture) {
    std::vector<Byte> bytes(ctr::texture_bytes(texture));
    ctr::write_texture(texture, true, bytes);
    return bytes;
}

void add_textures(std::vector<PackEntry>& entries, const Package& draft, Reporter& reporter) {
    const std::size_t canonical = entries.size();
    for (std::size_t place = 0; place < canonical && entries.size() + 4 <= most_entries_with_variants;
         ++place) {
        if (entries[place].kind != EntryKind::texture) continue;
        const PackEntry source = entries[place];
        Texture texture;
        if (!read_texture(draft, draft.find(source.kind, source.name), source.bytes, texture, reporter))
            continue;
        entries.push_back({source.kind, source.name, for_ds(texture), source.scenes, Variant::ds});
        entries.push_back({source.kind, source.name, for_n64(texture), source.scenes, Variant::n64});
        entries.push_back({source.kind, source.name, for_gx(texture), source.scenes, Variant::gx});
        entries.push_back({source.kind, source.name, for_3ds(texture), source.scenes, Variant::ctr});
    }
}

void add_display_lists(std::vector<PackEntry>& entries) {
    std::size_t bytes = 0;
    for (const PackEntry& entry : entries) bytes += entry.bytes.size();
    for (std::size_t place = 0; place < entries.size() && entries.size() < most_entries_with_variants;
         ++place) {
        const PackEntry& source = entries[place];
        if (source.kind != EntryKind::model || source.variant != Variant::canonical) continue;
        const DecodedModel decoded(source.bytes);
        if (decoded.model() == nullptr) continue;
        bytes += gx::variant_bytes(*decoded.model());
        if (bytes > most_bytes_with_display_lists) return;
        entries.push_back({source.kind, source.name, for_gx(*decoded.model()), source.scenes, Variant::gx});
    }
}

}  // namespace

void add_variants(std::vector<PackEntry>& entries, const Package& draft, Reporter& reporter) {
    add_textures(entries, draft, reporter);
    add_display_lists(entries);
}

}  // namespace ws
