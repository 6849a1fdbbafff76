// Saves: a storage's slots, the values in one, the settings, and a GameCube memory card's file system.

#include "core/shell/settings.hpp"
#include "fuzz/playground.hpp"
#include "ports/gx/chip.hpp"

namespace ws::fuzz {
namespace {

constexpr std::size_t most_slots = 3;
constexpr std::size_t checksum_bytes = 16;
constexpr SaveKey key{"fuzz"};

struct Slots final : Storage {
    std::string_view name() const override { return "saves"; }
    std::size_t size() const override { return bytes.size(); }
    bool read(std::size_t offset, Block into) override {
        std::copy_n(Bytes(bytes).subspan(offset, into.size()).begin(), into.size(), into.begin());
        return true;
    }
    bool write(std::size_t offset, Bytes slot) override {
        std::copy(slot.begin(), slot.end(), Block(bytes).subspan(offset, slot.size()).begin());
        return true;
    }

    Blob bytes;
};

/// Each part is the start of a slot, which gets its checksum.
Slots slots_of(Bytes input) {
    Slots storage;
    for (Blob& slot : parts_of(input, most_slots)) {
        slot.resize(save_slot_bytes - checksum_bytes);
        storage.bytes.insert(storage.bytes.end(), slot.begin(), slot.end());
        const Digest checksum = blake2s(slot);
        storage.bytes.insert(storage.bytes.end(), checksum.begin(), checksum.begin() + checksum_bytes);
    }
    return storage;
}

/// Without its checksum, and the zeros before that.
Blob start_of(Bytes slot) {
    const std::string_view text = as_text(slot.first(save_slot_bytes - checksum_bytes));
    return blob_of(text.substr(0, text.find_last_not_of('\0') + 1));
}

void change_and_reload(Storage& storage) {
    Heard heard;
    SaveData save;
    load_save(storage, key, save, heard);
    const Bytes value = as_bytes("\x03\x07");
    const bool is_set = set_saved_value(save, "again", {}) && set_saved_value(save, "kept", value);
    if (!is_set || !store_save(storage, key, save, heard)) return;
    SaveData loaded;
    load_save(storage, key, loaded, heard);
    require(as_text(saved_value(loaded, "kept")) == as_text(value), "a value that was stored is loaded");
}

void use_slots(Bytes input) {
    Slots storage = slots_of(input);
    change_and_reload(storage);
}

/// The playground sends what it has kept to its client, and saves it again.
void play_value(Bytes input) {
    Slots storage;
    storage.bytes.resize(2 * save_slot_bytes);
    Heard heard;
    SaveData save;
    if (!set_saved_value(save, "kept", input)) return;
    store_save(storage, key, save, heard);
    Game* game = start_game(playground().experience, {.saves = &storage}, heard);
    const std::array<Controls, 1> idle{};
    if (game != nullptr && game->tick(idle) && game->tick(idle)) game->session().finish();
}

Blobs value_seeds() {
    return {
        {8, 1, 2, 3, 200, 4, 1, 2, 3, 4, 0, 6, 1, 'k', 5, 0, 0, 192, 127, 7, 1, 0, 'l', 8, 8, 0, 0, 0, 0, 0},
        {9, 0, 0, 128, 63, 0, 0, 0, 64, 0, 0, 128, 127},
        {8, 10, 0, 0, 1, 0, 0, 0, 12, 0, 0, 1, 0, 0, 0, 11, 0, 0, 1, 0, 0, 0, 2, 0, 3, 0, 0, 0, 0, 0}};
}

Blobs slot_seeds() {
    Slots storage;
    storage.bytes.resize(most_slots * save_slot_bytes);
    Heard heard;
    SaveData save;
    for (const char* name : {"again", "kept"}) {
        require(set_saved_value(save, name, value_seeds()[1]) && store_save(storage, key, save, heard),
                "it saves");
    }
    const Bytes slots = storage.bytes;
    return {joined({start_of(slots), start_of(slots.subspan(save_slot_bytes)),
                    start_of(project_file("tests/samples/format-1.save"))})};
}

void use_settings(Bytes input) {
    Slots storage = slots_of(input);
    Heard heard;
    Settings settings = load_settings(storage, heard);
    require(is_player_name(settings.profile.name.view()), "a name is a name");
    adjusted_look({-128, 127}, settings);
    settings.invert_x = !settings.invert_x;
    store_settings(storage, settings, heard);
}

Blobs settings_seeds() {
    return {joined({start_of(project_file("tests/samples/format-1.settings")), {}})};
}

constexpr std::size_t system_bytes = 5 * gx::Flash::block_bytes;

/// The input is patches on the system's blocks of a formatted card, which then get their checksums.
void use_card(Bytes input) {
    static const gx::test::Chip formatted;
    static gx::test::Chip chip;
    chip = formatted;
    apply_patches(input, Block(chip.bytes).first(system_bytes));
    chip.seal_all();
    gx::CardSaves saves(chip);
    if (saves.mount() == gx::CardSaves::State::ready) return change_and_reload(saves);
    require(chip.writes == 0, "a card that is refused is left alone");
}

Blobs card_seeds() {
    const gx::test::Chip formatted;
    gx::test::Chip chip;
    require(gx::CardSaves(chip).mount() == gx::CardSaves::State::ready, "a formatted card takes the file");
    Blob blank(system_bytes, 0xff);
    std::fill(blank.begin() + 3 * gx::Flash::block_bytes, blank.end(), 0);
    return {patches_between(blank, Bytes(formatted.bytes).first(system_bytes)),
            patches_between(blank, Bytes(chip.bytes).first(system_bytes))};
}

}  // namespace

std::vector<Parser> parsers() {
    return {{use_slots, slot_seeds},
            {play_value, value_seeds},
            {use_settings, settings_seeds},
            {use_card, card_seeds}};
}

}  // namespace ws::fuzz
