#include "core/shell/settings.hpp"

namespace ws {
namespace {

constexpr SaveKey key{"ws/settings"};
constexpr int settings_version = 1;

struct Level {
    const char* key;
    int Settings::*value;
    int lowest;
    int highest;
};

constexpr Level levels[] = {
    {"music", &Settings::music, 0, Settings::loudest},
    {"sounds", &Settings::sounds, 0, Settings::loudest},
    {"camera_speed", &Settings::camera_speed, 1, Settings::fastest_camera},
};

constexpr std::pair<const char*, bool Settings::*> flags[] = {
    {"invert_x", &Settings::invert_x},
    {"invert_y", &Settings::invert_y},
};

constexpr std::pair<const char*, Color Outfit::*> colors[] = {
    {"coat", &Outfit::coat},
    {"skin", &Outfit::skin},
    {"hair", &Outfit::hair},
};

bool is_name(std::string_view text) {
    const auto is_letter = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '<'; };
    return !text.empty() && text.size() <= Settings::longest_name &&
           std::all_of(text.begin(), text.end(), is_letter);
}

}  // namespace

Settings load_settings(Storage& storage, Reporter& reporter) {
    SaveData save;
    load_save(storage, key, save, reporter);
    Settings settings;
    if (const std::string_view name = as_text(saved_value(save, "name")); is_name(name))
        settings.profile.name = {name};
    for (const Level& level : levels) {
        const Bytes value = saved_value(save, level.key);
        if (value.size() == 1 && value[0] >= level.lowest && value[0] <= level.highest)
            settings.*level.value = value[0];
    }
    for (const auto& [name, flag] : flags) {
        if (const Bytes value = saved_value(save, name); value.size() == 1) settings.*flag = value[0] != 0;
    }
    for (const auto& [name, color] : colors) {
        if (const Bytes value = saved_value(save, name); value.size() == 3)
            settings.profile.outfit.*color = {value[0], value[1], value[2]};
    }
    return settings;
}

void store_settings(Storage& storage, const Settings& settings, Reporter& reporter) {
    SaveData save;
    load_save(storage, key, save, reporter);
    bool changed = false;
    const auto set = [&](std::string_view name, Bytes value) {
        if (as_text(saved_value(save, name)) != as_text(value))
            changed = set_saved_value(save, name, value) || changed;
    };
    set("name", as_bytes(settings.profile.name.view()));
    for (const Level& level : levels) set(level.key, std::array{static_cast<Byte>(settings.*level.value)});
    for (const auto& [name, flag] : flags) set(name, std::array{static_cast<Byte>(settings.*flag)});
    for (const auto& [name, part] : colors) {
        const Color color = settings.profile.outfit.*part;
        set(name, std::array{color.r, color.g, color.b});
    }
    save.version = settings_version;
    if (changed) store_save(storage, key, save, reporter);
}

Stick adjusted_look(Stick look, const Settings& settings) {
    const int percent = 100 - 15 * (Settings::fastest_camera - settings.camera_speed);
    const auto adjust = [&](int tilt, bool inverted) {
        return static_cast<std::int8_t>(
            scale(std::max(tilt, -Stick::full), inverted ? -percent : percent, 100));
    };
    return {adjust(look.x, settings.invert_x), adjust(look.y, settings.invert_y)};
}

}  // namespace ws
