#include "pack/variants.hpp"

#include "core/package/ctr_texture.hpp"
#include "core/package/ds_texture.hpp"
#include "core/package/n64_texture.hpp"
#include "core/package/scene_assets.hpp"
#include "ports/bare/gx_texture.hpp"

namespace ws {
namespace {

/// A console holds the whole index, so a package that is large already does without them.
constexpr std::size_t most_entries_with_variants = limits::entries / 2;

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

std::vector<Byte> for_gx(const Texture& texture) {
    std::vector<Byte> bytes(gx::variant_bytes(texture));
    gx::write_variant(texture, bytes);
    return bytes;
}

std::vector<Byte> for_3ds(const Texture& texture) {
    std::vector<Byte> bytes(ctr::texture_bytes(texture));
    ctr::write_texture(texture, true, bytes);
    return bytes;
}

}  // namespace

void add_variants(std::vector<PackEntry>& entries, const Package& draft, Reporter& reporter) {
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

}  // namespace ws
