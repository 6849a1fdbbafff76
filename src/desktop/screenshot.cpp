#include "desktop/screenshot.hpp"

#include <fmt/format.h>

#include "pack/files.hpp"
#include "pack/png.hpp"
#include "ports/pc/frame_buffer.hpp"
#include "ports/pc/mosaic.hpp"

namespace ws {

std::filesystem::path save_screenshot(std::span<const Pane> panes, const Layout& layout,
                                      const std::filesystem::path& folder, std::string_view game_id,
                                      Reporter& reporter) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    std::filesystem::path file;
    for (int number = 1; file.empty() || std::filesystem::exists(file, error); ++number)
        file = folder / fmt::format("{}-{:03}.png", game_id, number);
    const Extent size = layout.frame();
    const std::vector<Byte> png = encode_png(Mosaic().draw(panes, layout), size.width, size.height);
    return write_file(file, png, reporter) ? file : std::filesystem::path();
}

bool save_picture(Game& game, Viewport size, const std::filesystem::path& file, Reporter& reporter) {
    FrameBuffer frame;
    const DrawList& list = game.draw(size, whole);
    const auto ui = std::make_unique<UiList>();
    game.draw_ui(*ui, ButtonStyle::pad, whole);
    return write_file(file, encode_png(frame.draw(list, *ui, size), size.width, size.height), reporter);
}

}  // namespace ws
