#include "studio/mods/content_files.hpp"

#include <fmt/format.h>

#include "core/api/field_values.hpp"
#include "core/base/suggestion.hpp"
#include "pack/error_count.hpp"
#include "pack/names.hpp"
#include "pack/png.hpp"
#include "studio/blocks/block_models.hpp"
#include "studio/mods/data_values.hpp"
#include "studio/mods/ids.hpp"

namespace ws::worlds {
namespace {

constexpr std::size_t most_children = 16;

class ContentReader {
public:
    ContentReader(Content& content, Reporter& reporter) : content_(content), reporter_(reporter) {}

    void read() {
        read_textures();
        each_file("items/", &ContentReader::read_item);
        each_file("actors/", &ContentReader::read_actor);
        each_file("themes/", &ContentReader::read_theme);
        each_file("templates/", &ContentReader::read_plan);
        std::stable_partition(content_.templates.begin(), content_.templates.end(),
                              [](const Named& each) { return each.id == usual_template; });
        DataFields::read_file(content_.resources.at("core:hub.cdml"), reporter_, [this](DataFields& fields) {
            content_.shelf = fields.color("shelf");
            content_.banner = content_.texture(read_id(fields, "banner", "texture", texture_ids_));
        });
    }

private:
    void each_file(std::string_view folder, void (ContentReader::*read_one)(const Named&, DataFields&)) {
        for (const auto& [name, file] : content_.resources) {
            const std::optional<std::string> id = data_file_id(name, folder);
            if (!id) continue;
            DataFields::read_file(file, reporter_, [&](DataFields& fields) {
                (this->*read_one)({*id, fields.text("title").value_or(std::string(last_part(*id)))}, fields);
            });
        }
    }

    void read_textures() {
        for (const auto& [name, file] : content_.resources) {
            if (!name.ends_with(".png")) continue;
            const std::string& id = texture_ids_.emplace_back(without_extension(name));
            const auto picture = decode_png(file.bytes, limits::texture_side, file.place, reporter_);
            if (picture) content_.textures[id] = texture_from(*picture, file.place, reporter_);
        }
    }

    static void check_fields(DataFields& fields, std::string_view key, const ydoc::Object& given,
                             std::span<const Field> known) {
        for (const auto& [name, value] : given) {
            if (find_field(known, name) != nullptr) continue;
            Suggestion suggestion(name);
            for (const Field& field : known) suggestion.consider(field.name);
            fields.complain(key, ProblemId::unknown_field,
                            fmt::format("unknown field '{}' in '{}'{}", name, key, suggestion.hint().view()));
        }
    }

    void read_item(const Named& named, DataFields& fields) {
        fields.require("icon");
        const std::string icon = read_id(fields, "icon", "texture", texture_ids_);
        content_.items.push_back({named, fields.color("color").value_or(Color{255, 255, 255}),
                                  content_.texture(icon), icon, fields.flag("tool").value_or(false)});
    }

    static ydoc::List read_children(DataFields& fields) {
        const cdml::Node* node = fields.node("children");
        const ydoc::Value value = node != nullptr ? value_of(*node) : ydoc::List{};
        const auto* children = value.as<ydoc::List>();
        const auto is_map = [](const ydoc::Value& child) { return child.as<ydoc::Object>() != nullptr; };
        if (children == nullptr || children->size() > most_children ||
            !std::all_of(children->begin(), children->end(), is_map)) {
            fields.complain("children", ProblemId::bad_value,
                            fmt::format("'children' must be a list of at most {} maps", most_children));
            return {};
        }
        for (const ydoc::Value& child : *children)
            check_fields(fields, "children", *child.as<ydoc::Object>(), node_fields());
        return *children;
    }

    void read_actor(const Named& named, DataFields& fields) {
        content_.actors.push_back({named, read_properties(fields), read_object(fields, "state"),
                                   read_object(fields, "node"), read_children(fields)});
        check_fields(fields, "node", content_.actors.back().node, node_fields());
    }

    void read_theme(const Named& named, DataFields& fields) {
        content_.themes.push_back(named);
        check_fields(fields, "scene", content_.theme_fields[named.id] = read_object(fields, "scene"),
                     scene_fields());
    }

    void read_plan(const Named& named, DataFields& fields) {
        content_.templates.push_back(named);
        Template& plan = content_.plans[named.id] = read_template(fields, content_);
        plan.place = content_.resources.at(named.id + ".cdml").place;
    }

    Content& content_;
    Reporter& reporter_;
    std::vector<std::string> texture_ids_;
};

}  // namespace

bool read_content(Content& content, Reporter& reporter) {
    ErrorCount problems(reporter);
    std::ignore = content.blocks.load(content.resources, problems);
    ContentReader(content, problems).read();
    return !problems.any();
}

}  // namespace ws::worlds
