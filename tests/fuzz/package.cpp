// A .ws64 and the console images that carry one. Anyone can compute a hash, so those are made right first.

#include "core/base/lz4.hpp"
#include "core/package/ctr_texture.hpp"
#include "core/package/format.hpp"
#include "core/package/gx_texture.hpp"
#include "core/package/n64_texture.hpp"
#include "core/shell/listing.hpp"
#include "delivery/download.hpp"
#include "fuzz/playground.hpp"
#include "pack/cart.hpp"

namespace ws::fuzz {
namespace {

constexpr std::size_t content_hash_at = 80;
constexpr std::size_t image_bytes = 8 * limits::kilobyte;

Block same_place(Block file, Bytes part) {
    return file.subspan(part.data() - file.data(), part.size());
}

/// Mends the checksum and the hash of the entry that `fields` is at.
Entry reseal_entry(Block file, ByteReader& fields) {
    Entry entry{static_cast<EntryKind>(fields.u8()), static_cast<Variant>(fields.u8()),
                fields.u8() == format::compressed};
    entry.name = fields.short_text();
    entry.scene_mask = fields.bytes(fields.u8());
    ByteReader blobs(file);
    blobs.bytes(fields.u32());
    const Bytes stored = blobs.bytes(fields.u32());
    const Bytes checksum_field = fields.bytes(4);
    entry.size = fields.u32();
    entry.hash = fields.bytes(sizeof(Digest));
    if (fields.failed() || entry.size > 16 * limits::kilobyte) return entry;

    format::Checksum checksum;
    checksum.add(stored);
    ByteWriter(same_place(file, checksum_field)).u32(checksum.value());
    Blob unpacked(entry.compressed ? entry.size : 0);
    Lz4Decoder(unpacked).feed(stored);
    ByteWriter(same_place(file, entry.hash)).bytes(blake2s(entry.compressed ? Bytes(unpacked) : stored));
    return entry;
}

/// Gives the length of the header and the index.
std::size_t reseal(Block file) {
    if (file.size() < format::header_bytes) return 0;
    ByteReader fields(file.subspan(format::magic.size()));
    PackageHeader header{.format = fields.u16()};
    const int count = std::min<int>(fields.u16(), limits::entries);
    header.api = fields.i32();
    header.version = fields.i32();
    header.id = ByteReader(fields.bytes(1 + limits::name_bytes)).short_text();
    fields.bytes(sizeof(Digest));
    const Bytes index = ByteReader(file.subspan(format::header_bytes)).bytes(fields.u32());

    std::vector<Entry> entries;
    for (ByteReader rest(index); std::ssize(entries) < count && !rest.failed();)
        entries.push_back(reseal_entry(file, rest));
    ByteWriter(file.subspan(content_hash_at)).bytes(format::content_hash(header, entries));
    ByteWriter(file.subspan(format::seal_offset)).bytes(format::seal(file.first(format::seal_offset), index));
    return format::header_bytes + index.size();
}

/// As a site would send it: the head, and then each blob by its name.
void download(Bytes file, std::size_t index_end, const Package& package) {
    struct Absent final : Courier {
        void ask(std::string_view /*game*/, std::string_view /*name*/) override {}
        Blob fetch_now(std::string_view /*name*/) override { return {}; }
    } courier;
    const auto stored = [file](const Entry& entry) { return file.subspan(entry.offset, entry.stored_size); };
    Blob head = blob_of(file.first(index_end));
    for (const Entry& entry : package.entries()) {
        if (is_in_head(entry)) head.insert(head.end(), stored(entry).begin(), stored(entry).end());
    }
    const std::string name = to_hex(blake2s(head));
    Download arriving("game", {name, static_cast<std::uint32_t>(head.size())}, courier);
    if (!arriving.receive(name, head) || !arriving.has_head()) return;
    arriving.put_first(package.find(EntryKind::scene, "start"));
    for (const Entry& entry : package.entries()) {
        std::ignore = arriving.receive(to_hex(entry.hash), stored(entry));
        require(arriving.arrived() >= 0 && arriving.arrived() <= whole, "progress is a share");
    }
}

void open_file(Bytes input) {
    static const Memory index_memory(Package::most_memory);
    static const Memory scratch(listing_scratch_bytes());
    Blob file = blob_of(input);
    const std::size_t index_end = reseal(file);
    const MemorySource source(file);
    Arena arena(index_memory.block());
    Package package;
    Heard heard;
    if (!package.open(source, "game.ws64", arena, heard)) return;
    download(file, index_end, package);
    Listing listing;
    read_listing(listing, source, "game.ws64", scratch.block());
    const auto loaded = load_package(file, "game.ws64", heard);
    if (Game* game = loaded ? start_game(loaded->experience, {}, heard) : nullptr) play_briefly(*game);
}

Blobs file_seeds() {
    const PackageHeader& header = playground().experience.package.header();
    std::vector<PackEntry> entries = playground_entries();
    std::erase_if(entries, [](const PackEntry& entry) {
        return entry.kind != EntryKind::manifest && entry.kind != EntryKind::texture &&
               entry.kind != EntryKind::shapes;
    });
    put_entry(entries, {EntryKind::scene, "start", blob_of("return {{size = {1, 1, 1}, texture = 'icon'}}")});
    put_entry(entries,
              {EntryKind::sound, "absent", {}, std::vector<std::string>{}, Variant::canonical, true});
    return {project_file("tests/samples/format-1.ws64"),
            write_package({std::string(header.id), header.version, header.api}, entries, Storing::plain)};
}

/// What each console does with a texture that has no variant.
void convert(const Texture& texture) {
    for (const bool stretched : {false, true}) {
        Blob ds(ds_texture_bytes(texture));
        write_ds_texture(texture, stretched, ds);
        Blob ctr(ctr::texture_bytes(texture));
        ctr::write_texture(texture, stretched, ctr);
        const n64::Fit fit = stretched ? n64::Fit::stretched : n64::Fit::padded;
        Blob n64(n64::tmem_shape(texture, fit).bytes());
        n64::write_tmem_texels(texture, fit, n64);
    }
    Blob gx(gx::variant_bytes(texture));
    gx::write_variant(texture, gx);
}

/// The first byte picks one of the playground's assets, and the rest is its blob.
void play_asset(Bytes input) {
    std::vector<PackEntry> entries = playground_entries();
    if (input.empty() || input[0] >= entries.size() || is_logic(entries[input[0]].kind)) return;
    PackEntry& asset = entries[input[0]];
    asset.bytes = blob_of(input.subspan(1));
    Heard heard;
    const Experience* experience = open_entries(entries, heard);
    Game* game = experience != nullptr ? start_game(*experience, {}, heard) : nullptr;
    if (game == nullptr) return;
    if (asset.kind == EntryKind::texture) convert(*game->texture("icon"));
    const SoundId sound = sound_of(experience->package.find(EntryKind::sound, "beep"));
    for (const bool loop : {false, true})
        game->audio().play(sound, {.pitch = PlayOptions::highest_pitch, .loop = loop});
    play_briefly(*game);
}

Blobs asset_seeds() {
    Blobs all;
    Byte place = 0;
    for (const PackEntry& entry : playground_entries()) {
        if (!is_logic(entry.kind)) all.push_back(after(place, entry.bytes));
        ++place;
    }
    return all;
}

/// The first byte picks a platform, and the rest is patches on a blank image.
void reopen_image(Bytes input) {
    if (input.empty() || input[0] >= platforms.size()) return;
    Blob image(image_bytes);
    apply_patches(input.subspan(1), image);
    Heard heard;
    const Platform& platform = platforms.at(input[0]);
    const std::optional<Cart> cart = read_cart(platform, image, "image", heard);
    // A cartridge is padded to a size that takes long to fill.
    if (cart && platform.kind != ImageKind::nds && platform.kind != ImageKind::z64) write_cart(*cart);
}

Blobs image_seeds() {
    using Fields = std::vector<std::pair<std::size_t, std::string_view>>;
    const std::array<Fields, platforms.size()> programs{{
        {{0, "WORKSHOP64"}, {0x81, "\x10"}},
        {{0, "\x80\x37\x12\x40"}},
        {{0xe4, "workshop64 GameCube"}, {0xae, "\x10"}},
        {{0xe4, "workshop64 Wii"}, {0xae, "\x10"}},
        {{0, "3DSX"}, {0x19, "\x10"}, {0x44, "WS64"}},
    }};
    const Blob blank(image_bytes);
    Blobs all;
    for (const Platform& platform : platforms) {
        Blob image = blank;
        for (const auto& [place, text] : programs.at(all.size()))
            std::copy(text.begin(), text.end(), &image[place]);
        Heard heard;
        Cart cart = read_cart(platform, image, "image", heard).value();
        cart.files = {{LibraryKind::package, {1, 2}}, {LibraryKind::timed_replay, {3}}};
        image = write_cart(cart);
        image.resize(image_bytes);
        all.push_back(after(static_cast<Byte>(all.size()), patches_between(blank, image)));
    }
    return all;
}

}  // namespace

std::vector<Parser> parsers() {
    return {{open_file, file_seeds}, {play_asset, asset_seeds}, {reopen_image, image_seeds}};
}

}  // namespace ws::fuzz
