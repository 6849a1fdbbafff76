#include "studio/workshop/properties_form.hpp"

#include "studio/build/properties.hpp"

namespace ws::worlds {
namespace {

constexpr int longest_text = 100;

struct Subject {
    std::string title;
    std::span<const Property> properties;
    std::map<std::string, std::string, std::less<>> texts;  ///< Of those that are set.
    std::function<void(const std::string& name, const std::string& text)> set;
    bool is_block = false;

    std::string text(std::string_view name) const {
        if (const auto found = texts.find(name); found != texts.end()) return found->second;
        for (const Property& property : properties) {
            if (property.name == name) return property.initial;
        }
        return {};
    }
};

Subject entity_subject(Editor& editor, const Entity& first) {
    const ActorType* type = editor.project().content().actor(first.kind);
    if (type == nullptr) return {first.kind};
    Subject subject{type->title, type->properties};
    for (const auto& [name, value] : first.state) {
        const std::optional<Color> color = name == "color" ? color_of(value) : std::nullopt;
        subject.texts[name] = color ? hex_of(*color) : text_of(value);
    }
    subject.set = [&editor, kind = first.kind](const std::string& name, const std::string& text) {
        editor.project().edit([&] {
            for (const Placed* placed : heads_of(editor.site(), editor.selection)) {
                if (placed->entity.kind == kind) set_property(editor.project(), placed->entity, name, text);
            }
        });
    };
    return subject;
}

Subject block_subject(Editor& editor) {
    const Site& site = editor.site();
    const BlockType* type = nullptr;
    Cell first;
    for (const CellBox& box : editor.selection.boxes) {
        box.for_each([&](Cell cell) {
            if (type == nullptr && site.grid().get(cell) != air) type = site.type_at(first = cell);
        });
    }
    if (type == nullptr) return {"Select something with the wrench"};
    const auto set = [&editor, type](const std::string& name, const std::string& text) {
        editor.project().edit([&] {
            for (const auto& [cell, state] : blocks_of(editor.site(), editor.selection)) {
                if (editor.site().type_at(cell) == type)
                    editor.site().set(cell, with_property(editor.site().types(), state, name, text), true);
            }
        });
    };
    return {type->title, type->properties, parse_state(site.grid().get(first)).properties, set, true};
}

using Setter = std::function<void(const std::string& text)>;

void add_color(Form& form, const Property& property, const std::string& text, const Setter& set) {
    std::vector<std::string> texts{""};
    for (const Color color : paints) texts.push_back(hex_of(color));
    const std::optional<Color> color = color_of(text);
    form.option(property.title, "Its own", [=](int step) { set(texts[stepped(texts, text, step)]); });
    if (!color) return;
    form.rows.back().kind = Choice::Kind::color;
    form.rows.back().color = *color;
}

void add_item(Form& form, const Property& property, const std::string& text, const Setter& set,
              const Content& content) {
    std::vector<std::string> ids;
    ids.reserve(content.items.size());
    for (const ItemType& item : content.items) ids.push_back(item.id);
    form.option(property.title, content.item(text) != nullptr ? content.item(text)->title : text,
                [=](int step) { set(ids[stepped(ids, text, step)]); });
}

/// It is kept by ID, so that it outlasts a change of name.
void add_room(Form& form, const Property& property, const std::string& text, const Setter& set,
              const Editor& editor) {
    std::vector<std::string> ids{""};
    std::string shown = text.empty() ? "This one" : text;
    for (const Room& room : read_rooms(editor.project().document())) {
        if (room.id != editor.site().room().id) ids.push_back(room.id);
        if (room.id == text) shown = room.name;
    }
    form.option(property.title, shown, [=](int step) { set(ids[stepped(ids, text, step)]); });
}

/// If the place is in another room, the builder goes there to point, and comes back.
void ask_for_place(Editor& editor, const std::string& room, const Setter& set) {
    const std::string home = editor.site().room().id;
    const Selection selection = editor.selection;
    if (room != home && read_room(editor.project().document(), room)) editor.enter(room);
    editor.ask_for_place([=, &editor](Vec3 place) {
        if (editor.site().room().id != home) editor.enter(home);
        editor.selection = selection;
        set(text_of(value_of(place)));
        editor.tell("It now leads there");
    });
}

void add_row(Form& form, FormPage& page, Editor& editor, const Subject& subject, const Property& property) {
    const std::string text = subject.text(property.name);
    const Setter set = [&editor, &property, set_any = subject.set](const std::string& typed) {
        if (const std::optional<std::string> tidy = tidied(property, typed))
            return set_any(property.name, *tidy);
        editor.tell(property.title + (property.type == Property::Type::vector
                                          ? " takes three numbers, such as 4, 1, 2.5"
                                          : " takes at most 63 letters, and no /"));
    };
    if (subject.is_block && property.name == "room") return add_room(form, property, text, set, editor);
    switch (property.type) {
    case Property::Type::flag:
        return form.option(property.title, text == "true" ? "Yes" : "No",
                           [=](int /*step*/) { set(text == "true" ? "false" : "true"); });
    case Property::Type::number:
        return form.option(property.title, text, [=, &property](int step) {
            set(text_of(value_of(property, text).number() + step * property.step));
        });
    case Property::Type::choice:
        return form.option(property.title, text, [=, &property](int step) {
            set(property.choices[stepped(property.choices, text, step)]);
        });
    case Property::Type::color: return add_color(form, property, text, set);
    case Property::Type::item: return add_item(form, property, text, set, editor.project().content());
    default:
        form.text(property.title, text,
                  [=, &page, &property] { page.ask(property.title, text, longest_text, set); });
    }
    if (!subject.is_block || property.type != Property::Type::vector) return;
    form.button("Point at the place", [set, room = subject.text("room"), &page, &editor] {
        ask_for_place(editor, room, set);
        page.leave();
    });
}

}  // namespace

Form properties_form(FormPage& page, Editor& editor) {
    const std::vector<const Placed*> heads = heads_of(editor.site(), editor.selection);
    const Subject subject = heads.empty() ? block_subject(editor) : entity_subject(editor, heads[0]->entity);
    Form form{subject.title, std::string(editor.notice())};
    for (const Property& property : subject.properties) {
        if (property.only_if.empty() || subject.text(property.only_if) == property.only_is)
            add_row(form, page, editor, subject, property);
    }
    if (heads.size() == 1 && !heads[0]->entity.parent.empty())
        form.button("Select its group", [&page, &editor, group = heads[0]->entity.parent] {
            editor.selection = {{}, {group}};
            page.leave();
        });
    form.button("Done", [&page] { page.leave(); });
    return form;
}

}  // namespace ws::worlds
