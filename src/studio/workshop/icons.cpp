#include "studio/workshop/icons.hpp"

#include "core/ui/font.hpp"
#include "core/ui/theme.hpp"
#include "studio/build/properties.hpp"
#include "studio/build/site.hpp"

namespace ws::worlds {

const Texture* Icons::of_block(std::string_view state, std::optional<Color> color) {
    return &blocks_.of(
        parse_state(color ? with_property(content_->blocks, state, "color", hex_of(*color)) : state));
}

/// Its picture if it has one, and else the block that is most like it.
const Texture* Icons::of_actor(const ydoc::Object& node, std::optional<Color> color) {
    const ydoc::Value fields(node);
    if (const Texture* picture = content_->texture(fields["texture"].text())) return picture;
    if (!fields["size"].is_defined()) return nullptr;
    const Vec3 size = size_of(node);
    const std::string material(fields["material"].is_defined() ? fields["material"].text() : "plastic");
    return of_block("core:blocks/" + material + (2 * size.y <= size.x ? "/slab" : "/block"),
                    color ? color : color_of(fields["color"]));
}

void Icons::draw(UiList& ui, const Rectangle& area, const Thing& thing, std::optional<Color> color) {
    const Texture* icon = nullptr;
    switch (thing.kind) {
    case Thing::Kind::tool: icon = content_->item(thing.id)->icon; break;
    case Thing::Kind::block: icon = of_block(thing.id, color); break;
    case Thing::Kind::actor:
        icon = of_actor(content_->node_of({.kind = thing.id, .state = thing.state}),
                        thing.id == box_actor ? color : std::nullopt);
    }
    const int side =
        icon != nullptr ? std::min({std::max(icon->width, icon->height), area.width, BlockIcons::side}) : 8;
    const Rectangle middle{area.x + (area.width - side) / 2, area.y + (area.height - side) / 2, side, side};
    icon != nullptr ? ui.add_image(middle, *icon, {0, 0, icon->width, icon->height}, white)
                    : draw_panel(ui, middle, theme::green);
    // An initial tells an actor from the block that it looks like.
    if (thing.kind == Thing::Kind::actor && thing.id != items_actor)
        draw_text(ui, area.x + area.width - 8, area.y + area.height - 10, thing.title.substr(0, 1),
                  theme::amber, TextShadow::drop);
}

}  // namespace ws::worlds
