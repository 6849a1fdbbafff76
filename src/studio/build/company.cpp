#include "studio/build/company.hpp"

#include "core/shell/settings.hpp"
#include "studio/build/properties.hpp"

namespace ws::worlds {
namespace {

using ydoc::List;
using ydoc::Value;

constexpr Tick telling_period = 3;
constexpr std::size_t most_entities_told = 64;

std::span<const Value> first_of(const Value& list, std::size_t most) {
    const List* values = list.as<List>();
    if (values == nullptr) return {};
    return std::span(*values).first(std::min(values->size(), most));
}

Value told_of(const Builder& builder) {
    List boxes;
    for (const CellBox& box : builder.selection.boxes)
        boxes.emplace_back(List{value_of(corner_of(box.low)), value_of(corner_of(box.high))});
    List entities(builder.selection.entities.begin(), builder.selection.entities.end());
    entities.resize(std::min(entities.size(), most_entities_told));
    ydoc::Object told{{"name", builder.name},
                      {"room", builder.room},
                      {"kind", builder.kind},
                      {"position", value_of(builder.soles.pos)},
                      {"turn", builder.soles.rot / degree},
                      {"boxes", boxes},
                      {"entities", entities}};
    for (const auto& [key, color] : color_settings) told[key] = hex_of(builder.outfit.*color);
    return told;
}

Builder builder_of(const Value& told) {
    const std::string_view name = told["name"].text();
    Builder builder{std::string(is_player_name(name) ? name : "Someone"), default_outfit(0),
                    std::string(told["room"].text()), std::string(told["kind"].text())};
    builder.soles = {lengths_of(told["position"]), lengths_of(List{told["turn"]}).x / unit * degree};
    for (const auto& [key, color] : color_settings)
        builder.outfit.*color = color_of(told[key]).value_or(builder.outfit.*color);
    for (const Value& box : first_of(told["boxes"], Selection::most_boxes))
        builder.selection.boxes.push_back(
            spanning(cell_at(lengths_of(box[std::size_t{0}])), cell_at(lengths_of(box[1]))));
    for (const Value& id : first_of(told["entities"], most_entities_told))
        builder.selection.entities.emplace(id.text());
    return builder;
}

}  // namespace

void Company::tick(ydoc::Awareness& awareness, const Builder& own) {
    if (ticks_++ % telling_period == 0) {
        Value told = told_of(own);
        if (told != told_) announce(awareness, "builder", told_ = std::move(told));
    }
    std::map<ydoc::ClientId, Other> others;
    for (const auto& [client, state] : awareness.states()) {
        if (client == awareness.client() || !state["builder"].is_defined() || others.size() == most_others)
            continue;
        Other other{builder_of(state["builder"])};
        const auto known = others_.find(client);
        other.before = known != others_.end() ? known->second.soles : other.soles;
        other.soles = blend(other.before, other.soles, whole / telling_period);
        others.emplace(client, std::move(other));
    }
    others_ = std::move(others);
}

}  // namespace ws::worlds
