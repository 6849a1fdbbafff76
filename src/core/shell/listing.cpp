#include "core/shell/listing.hpp"

#include "core/base/reporters.hpp"
#include "core/package/scene_assets.hpp"
#include "core/package/texture.hpp"
#include "core/session/data_reader.hpp"

namespace ws {
namespace {

bool read_icon(Listing& listing, const Package& package, Reporter& reporter) {
    const EntryId id = package.find(EntryKind::texture, listing.manifest.icon.view());
    if (id == EntryId::none) return true;
    if (package.entry(id).size > listing.icon_blob.size())
        return package.damaged(id, {"is too large"}, reporter);
    const Block blob = Block(listing.icon_blob).first(package.entry(id).size);
    return package.read(id, blob, reporter) && read_texture(package, id, blob, listing.icon, reporter);
}

}  // namespace

std::size_t listing_scratch_bytes() {
    return Arena::padded(DataReader::block_bytes()) + Experience::most_memory;
}

void read_listing(Listing& listing, const Source& source, std::string_view file_name, Block scratch) {
    Arena arena(scratch);
    const Block for_lua = arena.take(DataReader::block_bytes());
    Experience experience;
    Cause cause;
    if (open_experience(experience, source, file_name, arena, for_lua, cause)) {
        listing.manifest = experience.manifest;
        listing.content = experience.package.header().content_hash;
        if (read_icon(listing, experience.package, cause)) return;
    }
    list_as_unplayable(listing, file_name, cause.first.message.view());
}

void list_as_described(Listing& listing, const Manifest& manifest, Bytes icon) {
    listing.manifest = manifest;
    const Block kept = Block(listing.icon_blob).first(std::min(icon.size(), listing.icon_blob.size()));
    std::copy_n(icon.begin(), kept.size(), kept.begin());
    if (!read_texture(kept, listing.icon)) listing.icon = {};
}

void list_as_unplayable(Listing& listing, std::string_view file_name, std::string_view cause) {
    listing.manifest = {.title = {file_name}, .description = {cause}};
    listing.icon = {};
}

}  // namespace ws
