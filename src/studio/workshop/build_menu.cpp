#include "studio/workshop/build_menu.hpp"

#include <random>

#include <fmt/format.h>

#include "studio/workshop/properties_form.hpp"

namespace ws::worlds {
namespace {

constexpr int longest_room_name = 24;
constexpr double gravity_step = 3;
constexpr double most_gravity = 99;

}  // namespace

SceneFolder* BuildMenu::folder_at_risk() const {
    SceneFolder* folder = editor().project().folder();
    return folder != nullptr && !folder->losses().empty() ? folder : nullptr;
}

bool BuildMenu::load() {
    clear();
    editor().tell("");
    warns_ = folder_at_risk() != nullptr;
    const bool is_wrench = build_->wish() == Wish::properties;
    push([this, is_wrench] {
        return warns_ ? losses_form() : is_wrench ? properties_form(*this, editor()) : main_form();
    });
    return true;
}

/// Leaving the warning in any way but by agreeing takes the edits back.
void BuildMenu::unload() {
    while (warns_ && folder_at_risk() != nullptr && editor().project().history().undo()) {
    }
    FormPage::unload();
}

void BuildMenu::hear_input(InputEvent& event, Phase phase) {
    FormPage::hear_input(event, phase);
    if (!warns_ && folder_at_risk() != nullptr) load();
}

Form BuildMenu::losses_form() {
    Form form{"Rewrite it as plain values?"};
    SceneFolder& folder = *editor().project().folder();
    for (const std::string& loss : folder.losses()) form.note += loss + ". ";
    form.note += "Saving your edit would drop them.";
    form.button("No, undo my edit", [this] { leave(); });
    form.button("Yes, rewrite the file", [this, &folder] {
        if (folder.save()) leave();
    });
    return form;
}

Form BuildMenu::main_form() {
    const auto wish = [this](Wish wished) {
        return [this, wished] {
            leave();
            build_->grant(wished);
        };
    };
    Form form{editor().project().title(), std::string(editor().notice())};
    form.button("Resume", [this] { leave(); });
    form.button("Play", wish(Wish::play));
    form.button("Things and colours", wish(Wish::things));
    form.button("Edit", [this] { push([this] { return edit_form(); }); });
    form.button("Room", [this] { push([this] { return room_form(); }); });
    form.option("Camera", editor().rover.is_walking() ? "Walks" : "Flies",
                [this](int /*step*/) { editor().act(Deed::walk); });
    if (editor().project().folder() == nullptr) {
        form.button("Build together", [this] { push([this] { return share_form(); }); });
        form.button("Export", [this] {
            if (const std::string folder = bench_->export_world(); !folder.empty())
                editor().tell("Exported to " + folder);
        });
    }
    form.button("Help", wish(Wish::help));
    form.button("Leave", [this] { shell().lens->go(bench_->worlds_node); });
    return form;
}

Form BuildMenu::edit_form() {
    Form form{"Edit"};
    form.button("Properties", [this] { push([this] { return properties_form(*this, editor()); }); });
    for (const auto& [label, deed] : {std::pair{"Copy", Deed::copy},
                                      {"Cut", Deed::cut},
                                      {"Paste", Deed::paste},
                                      {"Remove", Deed::erase},
                                      {"Hold one like it", Deed::pick}}) {
        form.button(label, [this, deed = deed] {
            editor().act(deed);
            leave();
        });
    }
    form.button("Back", [this] { pop(); });
    return form;
}

void BuildMenu::change_room(const std::function<void(Room&)>& change) {
    Room room = editor().site().room();
    change(room);
    editor().project().edit([&] { write_room(editor().project().document(), room); });
}

/// It becomes a file's name.
void BuildMenu::ask_room_name(const std::string& old, const std::function<void(const std::string&)>& then) {
    ask("The room's name", old, longest_room_name, [this, old, then](std::string name) {
        for (char& letter : name)
            letter =
                std::isalnum(static_cast<Byte>(letter)) != 0 ? static_cast<char>(std::tolower(letter)) : '_';
        const std::vector<Room> rooms = read_rooms(editor().project().document());
        if (name.empty() || name == old) return;
        const bool is_taken =
            std::any_of(rooms.begin(), rooms.end(), [&](const Room& room) { return room.name == name; });
        is_taken ? editor().tell("There is a room called " + name + " already") : then(name);
    });
}

Form BuildMenu::room_form() {
    const Room& room = editor().site().room();
    Project& project = editor().project();
    Form form{"Room", std::string(editor().notice())};
    form.option("Gravity", fmt::format("{:g}", room.gravity), [this](int step) {
        change_room([&](Room& own) {
            own.gravity = std::clamp(own.gravity + step * gravity_step, gravity_step, most_gravity);
        });
    });
    form.button("Go to another room", [this] { push([this] { return rooms_form(); }); });
    if (project.folder() == nullptr) {
        std::vector<std::string> themes;
        std::string theme = "None";
        for (const Named& each : project.content().themes) {
            themes.push_back(each.id);
            if (each.id == room.theme) theme = each.title;
        }
        form.option("Theme", theme, [this, themes](int step) {
            change_room([&](Room& own) { own.theme = themes.at(stepped(themes, own.theme, step)); });
        });
        form.text("Name", room.name, [this, old = room.name] {
            ask_room_name(
                old, [this](const std::string& name) { change_room([&](Room& own) { own.name = name; }); });
        });
        if (WorldInfo info = read_info(project.document()); std::exchange(info.start, room.id) != room.id) {
            form.button("Start the game here",
                        [&project, info] { project.edit([&] { write_info(project.document(), info); }); });
            form.button("Remove this room", [this, &project, id = room.id] {
                project.edit([&] { erase_room(project.document(), id); });
                editor().tell("Undo brings the room back");
                leave();
            });
        }
    }
    form.button("Back", [this] { pop(); });
    return form;
}

Form BuildMenu::rooms_form() {
    Project& project = editor().project();
    const auto enter = [this](const std::string& id) {
        editor().enter(id);
        leave();
    };
    Form form{"Rooms", std::string(editor().notice())};
    for (const Room& room : read_rooms(project.document()))
        form.button(room.name, [enter, id = room.id] { enter(id); });
    form.button("New room", [this, &project, enter] {
        ask_room_name("", [this, &project, enter](const std::string& name) {
            const Room room{random_id(), name, editor().site().room().theme};
            project.edit([&] {
                std::ignore = grow_room(project.document(), room, project.content(), "core:templates/empty",
                                        std::random_device()(), *bench_);
            });
            enter(room.id);
        });
    });
    form.button("Back", [this] { pop(); });
    return form;
}

Form BuildMenu::share_form() {
    Form form{"Build together", std::string(editor().notice())};
    const Account account = bench_->account();
    const std::string world = editor().project().name();
    const auto tell = [bench = bench_](const std::string& text) {
        if (bench->editor() != nullptr) bench->editor()->tell(text);
    };
    if (bench_->is_asking_host()) {
        form.note = "Asking the host...";
    } else if (const std::optional<Share> share = bench_->share()) {
        if (form.note.empty()) form.note = "Those you invite find it under Build, or join " + share->url;
        form.button("Invite someone", [=, this] {
            ask("Their account's name", "", Settings::longest_name, [=, this](const std::string& name) {
                bench_->ask_host([=](Home& /*home*/, Output& output) { return invite(*share, name, output); },
                                 [=](bool is_done) { tell(is_done ? name + " is invited" : ""); });
            });
        });
    } else if (account.token.empty()) {
        form.note = "First choose a host and sign in, under Play online in the hub.";
    } else {
        form.note = "Only you and those you invite can open it on " + account.address;
        form.button("Share this world", [=, this] {
            bench_->ask_host(
                [=](Home& home, Output& output) { return share_world(home, world, account, output); },
                [this](const std::string& /*url*/) { bench_->connect(); });
        });
    }
    form.button("Back", [this] { pop(); });
    return form;
}

}  // namespace ws::worlds
