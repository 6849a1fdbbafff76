#include "studio/export/room_scene.hpp"

#include <fmt/format.h>

#include "core/base/suggestion.hpp"
#include "core/package/format.hpp"
#include "pack/names.hpp"
#include "studio/blocks/merge.hpp"
#include "studio/mods/ids.hpp"
#include "studio/worlds/room_blocks.hpp"

namespace ws::worlds {
namespace {

using ydoc::List;
using ydoc::Object;
using ydoc::Value;

constexpr std::string_view command_block = "core:blocks/command";
constexpr std::size_t longest_room_name = 56;  ///< It leaves room for a number.

std::string scene_name_of(std::string_view room) {
    std::string name(room.substr(0, longest_room_name));
    for (char& letter : name) {
        if (static_cast<Byte>(letter) < ' ' ||
            std::string_view("/\\.:*?\"<>|\x7f").find(letter) != std::string_view::npos)
            letter = '-';
    }
    while (!name.empty() && !format::is_valid_name(name)) name.pop_back();
    return name.empty() ? "room" : name;
}

bool has_scene(const Content& content, std::string_view name) {
    return content.files.contains(path_of(EntryKind::scene, name).view());
}

using Commands = std::map<Cell, BlockState>;

Commands commands_in(const BlockGrid& blocks) {
    Commands commands;
    blocks.for_each([&](Cell cell, std::string_view state) {
        if (state.substr(0, state.find('[')) == command_block) commands[cell] = parse_state(state);
    });
    return commands;
}

RoomUse use_of(std::size_t merged, std::size_t commands, std::span<const Entity> entities,
               const Content& content) {
    RoomUse use{static_cast<int>(merged), static_cast<int>(merged + commands + entities.size())};
    for (const Entity& entity : entities) {
        use.parts += content.node_of(entity).contains("size") ? 1 : 0;
        const ActorType* type = content.actor(entity.kind);
        if (type == nullptr) continue;
        for (const Value& child : type->children) {
            ++use.nodes;
            use.parts += child["size"].is_defined() ? 1 : 0;
        }
    }
    return use;
}

/// The value of each property that counts. How a block looks is in its parts' own fields.
Object values_of(const BlockState& state, const BlockTypes& types) {
    Object values;
    const BlockType* type = types.find(state.id);
    if (type == nullptr) return values;
    std::map<std::string_view, std::string_view> texts;
    for (const Property& property : type->properties) {
        const auto given = state.properties.find(property.name);
        const bool is_given =
            given != state.properties.end() &&
            (property.choices.empty() ||
             std::count(property.choices.begin(), property.choices.end(), given->second) > 0);
        texts[property.name] = is_given ? given->second : property.initial;
    }
    for (const Property& property : type->properties) {
        const bool counts = property.only_if.empty() || texts[property.only_if] == property.only_is;
        if (counts && property.name != "color" && property.name != "turn")
            values[property.name] = value_of(property, texts[property.name]);
    }
    return values;
}

/// A scene's file has only these.
Angle nearest_eighth(Angle turn) {
    return wrap_angle(turn + eighth_turn / 2) / eighth_turn * eighth_turn;
}

template <typename Container>
Container copy_at(const Object& fields, std::string_view key) {
    const auto found = fields.find(key);
    const Container* given = found != fields.end() ? found->second.template as<Container>() : nullptr;
    return given != nullptr ? *given : Container{};
}

class SceneMaker {
public:
    SceneMaker(const Room& room, const SceneContext& context)
        : room_(room),
          context_(context),
          content_(context.content),
          place_("room " + scene_name_of(room.name)) {}

    SceneNode make(const BlockGrid& blocks, std::span<const Entity> entities) {
        const std::vector<MergedPart> parts = merge_blocks(blocks, content_.blocks);
        const Commands commands = commands_in(blocks);
        if (!fits(use_of(parts.size(), commands.size(), entities, content_))) return {};

        SceneNode scene{content_.scene_of(room_)};
        scene.fields.emplace("script", "world/room");
        add_entities(scene, entities);
        for (const MergedPart& part : parts) scene.children.push_back(part_node(part));
        add_commands(scene, commands);
        return scene;
    }

private:
    bool fits(const RoomUse& use) const {
        const auto refuse = [&](int count, const char* noun, int most) {
            return context_.reporter.error(
                ProblemId::over_budget, place_,
                {"the room '", scene_name_of(room_.name).c_str(), "' takes ", count, noun,
                 ", and the limit is ", most, "; remove some actors, or build in larger, plainer shapes"});
        };
        if (use.parts > limits::parts) return refuse(use.parts, " parts", limits::parts);
        return use.nodes <= limits::nodes || refuse(use.nodes, " nodes", limits::nodes);
    }

    SceneNode node_with(Object fields) const {
        const auto texture = fields.find("texture");
        if (texture != fields.end() && content_.texture(texture->second.text()) != nullptr) {
            context_.needs.textures.emplace(texture->second.text());
            texture->second = file_name_of(texture->second.text());
        }
        return {std::move(fields)};
    }

    SceneNode part_node(const MergedPart& part) const {
        Object fields = part_of(part.piece);
        if (content_.has_hooks(part.state.id)) {
            context_.needs.hooks.insert(part.state.id);
            Object data{{"kind", part.state.id}};
            if (Object state = values_of(part.state, content_.blocks); !state.empty()) data["state"] = state;
            fields["tags"] = List{"block"};
            fields["data"] = data;
            if (part.piece.kind == PartKind::part) fields["shadow"] = true;
        }
        return node_with(std::move(fields));
    }

    Object record_of(const Entity& entity) const {
        Object record{{"id", entity.id}, {"kind", entity.kind}};
        Object state = state_in_play(entity, content_);
        if (context_.visit.peer.empty()) state.erase("gone");
        if (!state.empty()) record["state"] = state;
        if (!entity.animation.empty()) record["animation"] = entity.animation;
        if (!entity.inventory.empty())
            record["inventory"] = Object(entity.inventory.begin(), entity.inventory.end());
        if (entity.pose.rot % eighth_turn != 0) record["rot"] = 1.0 * entity.pose.rot / degree;
        if (context_.visit.held_by_others.contains(entity.id)) record["watched"] = true;
        return record;
    }

    SceneNode entity_node(const Entity& entity) const {
        Object fields = content_.node_of(entity);
        if (entity.pose.pos != Vec3{}) fields["pos"] = value_of(entity.pose.pos);
        if (const Angle turn = nearest_eighth(entity.pose.rot)) fields["rot"] = turn / degree;
        if (entity.kind == walkcam_actor) fields["visible"] = false;
        if (is_live(entity, content_)) {
            if (content_.has_hooks(entity.kind)) context_.needs.hooks.insert(entity.kind);
            auto tags = copy_at<List>(fields, "tags");
            auto data = copy_at<Object>(fields, "data");
            tags.emplace_back("entity");
            data["entity"] = record_of(entity);
            fields["tags"] = tags;
            fields["data"] = data;
        }
        SceneNode node = node_with(std::move(fields));
        if (const ActorType* type = content_.actor(entity.kind)) {
            for (const Value& child : type->children) node.children.push_back(node_with(*child.as<Object>()));
        }
        return node;
    }

    /// Each comes after its parent, and after all that is under its elder brothers.
    void add_entities(SceneNode& scene, std::span<const Entity> entities) const {
        std::vector<std::pair<std::string_view, SceneNode*>> line{{"", &scene}};
        for (const Entity& entity : entities) {
            while (line.back().first != entity.parent) line.pop_back();
            std::vector<SceneNode>& brothers = line.back().second->children;
            // Players appear on the first spawn.
            const auto place = entity.kind == walkcam_actor ? brothers.begin() : brothers.end();
            line.emplace_back(entity.id, &*brothers.insert(place, entity_node(entity)));
            if (entity.kind == freecam_actor && entity.parent.empty())
                scene.fields.emplace("camera", value_of(entity.pose.pos));
        }
    }

    void refuse_command(Cell cell, const std::string& fault) const {
        context_.reporter.error(ProblemId::unknown_name, place_,
                                {"the command block at ", key_of(cell).c_str(), ": ", fault.c_str()});
    }

    /// A room's name, or else a scene of the datapack.
    std::string scene_called(std::string_view name, Cell cell) const {
        Suggestion suggestion(name);
        for (const Room& room : context_.rooms) {
            if (room.name == name || room.id == name) return context_.names.at(room.id);
            suggestion.consider(room.name);
        }
        if (!has_scene(content_, name))
            refuse_command(cell, fmt::format("there is no room '{}'{}", name, suggestion.hint().view()));
        return std::string(name);
    }

    Object command_of(const BlockState& state, Cell cell) const {
        constexpr std::size_t longest_text = 255;
        Object command = values_of(state, content_.blocks);
        command["action"] = command["do"];
        command.erase("do");
        if (const auto room = command.find("room"); room != command.end()) {
            const std::string scene =
                room->second.text().empty() ? "" : scene_called(room->second.text(), cell);
            room->second = scene;
            if (scene.empty() || scene == context_.names.at(room_.id)) command.erase(room);
        }
        if (const auto item = command.find("item");
            item != command.end() && content_.item(item->second.text()) == nullptr)
            refuse_command(cell, fault_of_id(item->second.text(), "item", ids_of(content_.items)));
        for (const auto& [key, value] : command) {
            if (value.text().size() > longest_text)
                refuse_command(cell, fmt::format("its {} is over {} bytes", key, longest_text));
        }
        return command;
    }

    /// Each block is a command of its own, however they merge. Teleports come last, since they may end the
    /// room's script.
    void add_commands(SceneNode& scene, const Commands& commands) const {
        std::vector<SceneNode> nodes;
        for (const auto& [cell, state] : commands) {
            nodes.push_back({{{"pos", value_of(middle_of(cell))},
                              {"tags", List{"command"}},
                              {"data", command_of(state, cell)}}});
        }
        std::stable_partition(nodes.begin(), nodes.end(), [](const SceneNode& node) {
            return node.fields.at("data")["action"].text() != "teleport";
        });
        scene.children.insert(scene.children.end(), nodes.begin(), nodes.end());
    }

    const Room& room_;
    const SceneContext& context_;
    const Content& content_;
    std::string place_;
};

}  // namespace

SceneNames scene_names(std::span<const Room> rooms, const Content& content) {
    std::set<std::string> taken;
    for (const auto& [place, file] : content.files) taken.insert(folded(place));
    SceneNames names;
    for (const Room& room : rooms) {
        const std::string wanted = scene_name_of(room.name);
        std::string& name = names[room.id] = wanted;
        for (int number = 2; !taken.insert(folded(path_of(EntryKind::scene, name).view())).second; ++number)
            name = fmt::format("{} {}", wanted, number);
    }
    return names;
}

std::string file_name_of(std::string_view id) {
    std::string name(id);
    std::replace(name.begin(), name.end(), ':', '/');
    return name;
}

bool is_live(const Entity& entity, const Content& content) {
    return content.has_hooks(entity.kind) || !entity.animation.empty() || !entity.inventory.empty();
}

Object state_in_play(const Entity& entity, const Content& content) {
    Object state = entity.state;
    const ActorType* type = content.actor(entity.kind);
    if (type == nullptr || !content.has_hooks(entity.kind)) return state;
    for (const Property& property : type->properties) {
        Value& value = state[property.name];
        const Value initial = value_of(property, property.initial);
        if (value.data.index() != initial.data.index() || std::isnan(value.number())) value = initial;
        if (property.type == Property::Type::number)
            value = std::clamp(value.number(), property.least, property.most);
    }
    return state;
}

RoomUse measure(const BlockGrid& blocks, std::span<const Entity> entities, const Content& content) {
    return use_of(merge_blocks(blocks, content.blocks).size(), commands_in(blocks).size(), entities, content);
}

SceneNode room_scene(ydoc::Document& world, const Room& room, const SceneContext& context) {
    return SceneMaker(room, context).make(RoomBlocks(world, room.id).grid(), read_entities(world, room.id));
}

}  // namespace ws::worlds
