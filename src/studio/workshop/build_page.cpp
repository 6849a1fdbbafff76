#include "studio/workshop/build_page.hpp"

#include "ports/hosted/sticks.hpp"

namespace ws::worlds {
namespace {

constexpr Buttons all_buttons = 0xffff;

}  // namespace

bool BuildPage::load() {
    if (bench_->editor() == nullptr) return false;
    icons_ = std::make_unique<Icons>(editor().project().content());
    spent_ = all_buttons;
    held_keys = {};
    return true;
}

void BuildPage::unload() {
    editor().act(Deed::release);
    editor().act(Deed::stop_painting);
    SceneFolder* folder = editor().project().folder();
    if (folder != nullptr && folder->has_unsaved_edits() && folder->losses().empty())
        static_cast<void>(folder->save());
    view_.reset();
    icons_.reset();
}

bool BuildPage::is_in_front() const {
    return shell().lens->at() == bench_->build_node && !shell().lens->is_moving() && bench_->errors.empty();
}

void BuildPage::aim(Fraction between_ticks) {
    const Viewport viewport{shell().screen.width, shell().screen.height};
    const Vec2 point = has_pad_ ? Vec2{viewport.width / 2, viewport.height / 2} : pointer_;
    editor().point({static_cast<float>(point.x) + 0.5F, static_cast<float>(point.y) + 0.5F}, viewport,
                   between_ticks);
}

void BuildPage::point_at(Vec2 pointer) {
    pointer_ = pointer;
    has_pad_ = false;
}

void BuildPage::act(Deed deed) {
    const bool is_press = deed == Deed::press || deed == Deed::press_to_add;
    if (is_press && std::exchange(shows_help_, false)) return;
    if (const auto button = button_at(pointer_, shell().screen); is_press && !has_pad_ && button)
        return grant(*button);
    aim();
    editor().act(deed);
    if (editor().take_wish_for_properties()) grant(Wish::properties);
}

void BuildPage::grant(Wish wish) {
    if (editor().is_busy() || editor().wants_place()) {
        if (wish == Wish::menu) editor().act(Deed::cancel);
        return;
    }
    if (std::exchange(shows_help_, false) && (wish == Wish::help || wish == Wish::menu)) return;
    switch (wish_ = wish) {
    case Wish::things:
    case Wish::colors: shell().lens->go(shell().backbone->resolve(bench_->build_node, "things")); break;
    case Wish::properties:
    case Wish::menu: shell().lens->go(shell().backbone->resolve(bench_->build_node, "menu")); break;
    case Wish::help: shows_help_ = true; break;
    case Wish::play: bench_->play(Workbench::Play::try_out); break;
    default: editor().hotbar.choose(static_cast<int>(wish));
    }
}

void BuildPage::press(Button button) {
    Editor& own = editor();
    const bool has_selection = own.hotbar.holds(wrench) && !own.selection.empty();
    switch (button) {
    case Button::a:
        return act(has_selection && !own.is_pointing_at_selection() ? Deed::press_to_add : Deed::press);
    case Button::b:
        if (std::exchange(shows_help_, false)) return;
        return act(own.is_busy() || own.wants_place() || has_selection ? Deed::cancel : Deed::erase);
    case Button::c: return act(Deed::turn);
    case Button::d: return act(Deed::paint);
    case Button::l: return own.is_busy() ? act(Deed::lower) : own.hotbar.choose(own.hotbar.slot() - 1);
    case Button::r: return own.is_busy() ? act(Deed::raise) : own.hotbar.choose(own.hotbar.slot() + 1);
    case Button::left: return act(Deed::undo);
    case Button::right: return act(Deed::redo);
    case Button::menu: return grant(Wish::menu);
    case Button::camera_mode: return grant(Wish::play);
    default: return;
    }
}

/// Each finished edit goes to disk at once, unless it would cost a file something. Then the menu asks first.
void BuildPage::save_folder() {
    SceneFolder* folder = editor().project().folder();
    if (folder == nullptr || editor().is_busy()) return;
    for (std::string& conflict : folder->take_conflicts()) editor().tell(std::move(conflict));
    const int changes = editor().project().changes();
    if (std::exchange(changes_seen_, changes) == changes || !folder->has_unsaved_edits()) return;
    folder->losses().empty() ? static_cast<void>(folder->save()) : grant(Wish::menu);
}

void BuildPage::hear_input(InputEvent& event, Phase phase) {
    if (phase == Phase::bubble) return;
    if (phase == Phase::capture) {
        spent_ = all_buttons;
        held_keys = {};
        return editor().tick({}, shell().settings.profile);
    }
    event.caught = true;
    const Controls& pad = event.controls;
    spent_ &= pad.buttons;
    const Buttons before = std::exchange(held_, static_cast<Buttons>(pad.buttons & ~spent_));
    const auto holds = [&](Button button) { return (held_ & bit(button)) != 0; };
    has_pad_ = has_pad_ || held_ != 0 || pad.move != Stick{} || (pad.look != Stick{} && spent_ == 0);
    const auto sum = [](Stick a, Stick b) { return capped_stick(a.x + b.x, a.y + b.y); };
    editor().tick(
        {sum(held_keys.move, pad.move), adjusted_look(sum(held_keys.look, pad.look), shell().settings),
         held_keys.rises || holds(Button::up), held_keys.sinks || holds(Button::down)},
        shell().settings.profile);
    for (int place = 0; place < static_cast<int>(Button::count); ++place) {
        const auto button = static_cast<Button>(place);
        if (holds(button) == ((before & bit(button)) != 0)) continue;
        if (holds(button)) {
            press(button);
        } else if (button == Button::a || button == Button::d) {
            act(button == Button::a ? Deed::release : Deed::stop_painting);
        }
    }
    save_folder();
}

void BuildPage::draw(DrawEvent& event, bool on_top) {
    aim(event.between_ticks);
    if (!view_ || view_->entry != editor().entries()) view_ = std::make_unique<View>(editor());
    const bool shows_aim = on_top && (has_pad_ || !button_at(pointer_, event.screen));
    event.picture =
        &view_->picture.draw({event.screen.width, event.screen.height}, event.between_ticks, shows_aim);
    if (!on_top || !bench_->errors.empty()) return;
    if (shows_help_) return draw_help(*event.ui, event.screen, has_pad_);
    draw_tags(*event.ui, *event.picture, editor(), event.between_ticks);
    draw_hud(*event.ui, event.screen, {editor(), *icons_, view_->meter.read(editor().site()), has_pad_});
}

}  // namespace ws::worlds
