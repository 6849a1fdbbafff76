#include "fuzz/playground.hpp"

#include "core/session/data_reader.hpp"
#include "pack/song_xm.hpp"
#include "pack/sound.hpp"
#include "render/software/renderer.hpp"
#include "support/models.hpp"

namespace ws::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr int seats = 2;

struct Ds final : Hardware {
    Variant variant() const override { return Variant::ds; }
    Voices* voices() override { return nullptr; }
    void release_assets() override {}
};

std::unique_ptr<LoadedExperience> load_playground() {
    const fs::path folder =
        scratch_file("playground/models/door.glb", encode_glb(door_mesh())).parent_path().parent_path();
    fs::copy(WS_SOURCE_DIR "/tests/fuzz/playground", folder, fs::copy_options::recursive);
    scratch_file("playground/textures/icon.png", project_file("experiences/puzzle/textures/star.png"));
    std::vector<std::int16_t> wave(300);
    for (std::size_t frame = 0; frame < wave.size(); ++frame)
        wave[frame] = static_cast<std::int16_t>(frame << 10);
    scratch_file("playground/sounds/beep.wav", encode_wav(wave, 8000, 1));
    const XmInstrument instrument{.samples = {{wave, false, XmSample::Loop::forward, 0, 64}}};
    scratch_file("playground/music/tune.xm",
                 write_xm({.orders = {0}, .patterns = {{Row{Cell{49, 1}}}}, .instruments = {instrument}}));
    Heard heard;
    auto loaded = load_experience(folder, heard);
    require(loaded != nullptr, heard.last.message.view());
    return loaded;
}

}  // namespace

Mesh door_mesh() {
    return {{test::box_object("frame", {-1, 0, -0.2}, {-0.8, 2, 0.2}),
             test::box_object("leaf", {-0.8, 0, -0.1}, {1, 2, 0.1}, 0),
             test::box_object("col_leaf", {-0.8, 0, -0.1}, {1, 2, 0.1}, 1)},
            {test::steady_animation("open", 1, 3, {0, 0.2, 0}, 90)}};
}

const LoadedExperience& playground() {
    static const std::unique_ptr<LoadedExperience> loaded = load_playground();
    return *loaded;
}

std::vector<PackEntry> playground_entries() {
    static const std::vector<PackEntry> kept = [] {
        Heard heard;
        std::vector<PackEntry> entries =
            entries_for(Variant::ds, playground().experience.package, heard).value();
        std::erase_if(entries, [](const PackEntry& entry) { return entry.left_out || entry.name == "main"; });
        for (PackEntry& entry : entries) entry.listed_as = nullptr;
        return entries;
    }();
    return kept;
}

void put_entry(std::vector<PackEntry>& entries, PackEntry entry) {
    std::erase_if(entries, [&](const PackEntry& old) {
        return old.kind == entry.kind && old.name == entry.name && old.variant == entry.variant;
    });
    entries.push_back(std::move(entry));
}

const Experience* open_entries(const std::vector<PackEntry>& entries, Output& output) {
    static const Memory scratch(DataReader::block_bytes());
    static LoadedExperience opened;
    const PackageHeader& header = playground().experience.package.header();
    opened.bytes =
        write_package({std::string(header.id), header.version, header.api}, entries, Storing::plain);
    opened.source = MemorySource(opened.bytes);
    opened.experience = {};
    Arena arena(opened.memory.block());
    return open_experience(opened.experience, opened.source, "game.ws64", arena, scratch.block(), output)
               ? &opened.experience
               : nullptr;
}

Game* start_game(const Experience& experience, const SessionOptions& options, Output& output) {
    static const Memory memory(Game::block_bytes(seats));
    static Ds hardware;
    require(options.seats <= seats, "there are enough seats");
    return Game::start(experience, options, output, memory.block(), {}, &hardware);
}

void show(Game& game, const Screen& screen) {
    constexpr Viewport viewport{48, 32};
    static std::vector<std::uint32_t> pixels(std::size_t{viewport.width} * viewport.height);
    static std::vector<Depth> depth(pixels.size());
    const DrawList& list = game.draw(viewport, whole / 2);
    UiList ui;
    game.draw_ui(ui, screen.style, whole / 2);
    Frame frame{pixels, depth, viewport.width, viewport.height};
    render(list, ui, frame);

    std::array<std::int16_t, 256> sound{};
    game.audio().mix(sound);
}

void play_briefly(Game& game) {
    const std::array<Controls, seats> forward{{{.buttons = bit(Button::up)}}};
    for (int tick = 0; tick < 3; ++tick) {
        if (!game.tick(forward)) return;
    }
    show(game);
}

}  // namespace ws::fuzz
