#include "studio/workshop/worlds_page.hpp"

#include <charconv>

namespace ws::worlds {
namespace {

constexpr int longest_typed_name = 32;
constexpr int longest_seed = 9;

void add_choice(Form& form, std::string label, const std::vector<Named>& all, std::string& chosen) {
    std::vector<std::string> ids;
    ids.reserve(all.size());
    for (const Named& each : all) ids.push_back(each.id);
    if (all.empty()) return;
    chosen = ids[stepped(ids, chosen, 0)];
    form.option(std::move(label), all[stepped(ids, chosen, 0)].title,
                [ids, &chosen](int step) { chosen = ids[stepped(ids, chosen, step)]; });
}

}  // namespace

void WorldsPage::unload() {
    if (std::exchange(is_in_front_, false)) shell().games->stop();
    clear();
    FormPage::unload();
}

void WorldsPage::come_to_front() {
    is_in_front_ = true;
    bench_->close();
    bench_->dress_hub();
    static_cast<void>(shell().games->start(hub_id, shell().settings.profile, shell().screen));
    worlds_ = bench_->home.worlds();
    worlds_.empty() ? start_recipe() : push([this] { return list_form(); });
}

void WorldsPage::hear_input(InputEvent& event, Phase phase) {
    if (phase != Phase::action) return;
    if (!is_in_front_) come_to_front();
    if (shell().games->is_running()) static_cast<void>(shell().games->tick({.screen = shell().screen}));
    FormPage::hear_input(event, phase);
}

void WorldsPage::draw(DrawEvent& event, bool on_top) {
    if (Game* scene = shell().games->game(); scene != nullptr && is_in_front_)
        event.picture = &scene->draw({event.screen.width, event.screen.height}, event.between_ticks);
    if (bench_->errors.empty()) FormPage::draw(event, on_top);
}

/// It leaves the avatar in sight.
Rectangle WorldsPage::card_for(const Choices& rows, const Screen& screen) const {
    Rectangle card = FormPage::card_for(rows, screen);
    card.x = std::min(screen.width / 2 - 24, screen.width - card.width - 8);
    return card;
}

void WorldsPage::build(const std::string& world) {
    if (!bench_->open_world(world)) return;
    unload();
    bench_->build();
}

void WorldsPage::add_way_to_join(Form& form) {
    form.button("Join a friend's world", [this] {
        shared_.clear();
        push([this] { return join_form(); });
        if (const Account account = bench_->account(); !account.token.empty()) {
            bench_->ask_host(
                [account](Home& /*home*/, Output& output) { return list_shared(account, output); },
                [this](const auto& worlds) { shared_ = worlds.value_or(shared_); });
        }
    });
}

Form WorldsPage::list_form() {
    Form form{"Your worlds"};
    for (const std::string& world : worlds_)
        form.text(world, "→", [this, world] { push([this, world] { return world_form(world); }); });
    form.button("New world", [this] { start_recipe(); });
    add_way_to_join(form);
    form.button("Back", [this] { pop(); });
    return form;
}

Form WorldsPage::world_form(const std::string& world) {
    Form form{world};
    form.button("Build", [this, world] { build(world); });
    const auto play = [this, world](Workbench::Play how) {
        if (bench_->open_world(world)) bench_->play(how);
        if (!shell().lens->is_moving()) bench_->close();
    };
    form.button("Play", [play] { play(Workbench::Play::saved_game); });
    form.button("Play from the start", [play] { play(Workbench::Play::new_game); });
    form.button("Delete", [this, world] { push([this, world] { return delete_form(world); }); });
    form.button("Back", [this] { pop(); });
    return form;
}

Form WorldsPage::delete_form(const std::string& world) {
    Form form{"Delete " + world + "?", "This cannot be undone."};
    form.button("No, keep it", [this] { pop(); });
    form.button("Yes, delete it", [this, world] {
        if (bench_->home.remove(world, *bench_)) unload();
    });
    return form;
}

void WorldsPage::start_recipe() {
    recipe_ = {"My world"};
    for (int number = 2; std::count(worlds_.begin(), worlds_.end(), recipe_.name) != 0; ++number)
        recipe_.name = "My world " + std::to_string(number);
    mods_ = bench_->home.mods(*bench_);
    datapacks_ = bench_->home.datapacks();
    datapacks_.insert(datapacks_.begin(), {"", "None"});
    choose_mods(bench_->home.last_used_mods());
    push([this] { return recipe_form(); });
}

void WorldsPage::choose_mods(std::vector<std::string> mods) {
    const std::unique_ptr<Content> content = bench_->home.load(with_mods(mods), *bench_);
    if (!content) return;
    recipe_.mods = std::move(mods);
    templates_ = content->templates;
}

Form WorldsPage::recipe_form() {
    Form form{"A new world"};
    form.button("Create", [this] {
        if (bench_->home.create(recipe_, *bench_)) build(recipe_.name);
    });
    form.text("Name", recipe_.name, [this] {
        ask("The world's name", recipe_.name, longest_typed_name, [this](const std::string& name) {
            if (bench_->home.check_new_name(name, *bench_)) recipe_.name = name;
        });
    });
    add_choice(form, "Start with", templates_, recipe_.pattern);
    form.text("Seed", recipe_.seed ? std::to_string(*recipe_.seed) : "Any", [this] {
        ask(
            "A number, or nothing for any", "", longest_seed,
            [this](const std::string& text) {
                std::from_chars(text.data(), text.data() + text.size(), recipe_.seed.emplace());
                if (text.empty()) recipe_.seed.reset();
            },
            Charset::number);
    });
    add_choice(form, "Datapack", datapacks_, recipe_.datapack);
    form.text("Mods", std::to_string(recipe_.mods.size()), [this] { push([this] { return mods_form(); }); });
    if (worlds_.empty()) add_way_to_join(form);
    form.button("Back", [this] { pop(); });
    return form;
}

Form WorldsPage::mods_form() {
    Form form{"Mods"};
    for (const ModListing& mod : mods_) {
        std::vector<std::string> toggled = recipe_.mods;
        const bool is_on = std::erase(toggled, mod.id) != 0;
        if (!is_on) toggled.push_back(mod.id);
        form.option(mod.title, is_on ? "On" : "Off", [this, toggled](int /*step*/) { choose_mods(toggled); });
    }
    form.button("Back", [this] { pop(); });
    return form;
}

Form WorldsPage::join_form() {
    const Account account = bench_->account();
    Form form{"Join a friend's world"};
    if (account.token.empty()) {
        form.note = "First choose your friend's host, and sign in.";
        form.button("Play online", [this] { shell().lens->go("/hub/online"); });
    } else if (bench_->is_asking_host()) {
        form.note = "Asking the host...";
    } else {
        form.note = shared_.empty() ? "Nobody has invited you yet."
                                    : "Joining downloads the mods and the datapack that you lack.";
        for (const SharedWorld& world : shared_) {
            form.text(world.name, world.owner, [this, share = Share{world.url, account.token}] {
                bench_->ask_host(
                    [share](Home& home, Output& output) { return join_world(home, share, true, output); },
                    [this](const std::string& name) {
                        if (!name.empty() && is_in_front_) build(name);
                    });
            });
        }
    }
    form.button("Back", [this] { pop(); });
    return form;
}

}  // namespace ws::worlds
