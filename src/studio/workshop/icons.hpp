#pragma once

#include "studio/blocks/block_icon.hpp"
#include "studio/build/hotbar.hpp"

namespace ws::worlds {

class Icons {
public:
    /// The content outlives it.
    explicit Icons(const Content& content) : content_(&content), blocks_(content.blocks) {}

    /// In the middle of an area, and in a colour if the thing takes one.
    void draw(UiList& ui, const Rectangle& area, const Thing& thing, std::optional<Color> color);

private:
    const Texture* of_block(std::string_view state, std::optional<Color> color);
    const Texture* of_actor(const ydoc::Object& node, std::optional<Color> color);

    const Content* content_;
    BlockIcons blocks_;
};

}  // namespace ws::worlds
