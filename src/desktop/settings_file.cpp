#include "desktop/settings_file.hpp"

#include <fmt/core.h>

#include "desktop/terminal.hpp"
#include "formats/cdml/writer.hpp"
#include "pack/files.hpp"

namespace ws {
namespace {

constexpr int format_version = 1;

std::optional<int> integer_in(const cdml::Node& node, int lowest, int highest) {
    const auto* number = std::get_if<cdml::Number>(&node.value);
    const auto* integer = number != nullptr ? std::get_if<std::int64_t>(&number->value) : nullptr;
    if (integer == nullptr || *integer < lowest || *integer > highest) return {};
    return static_cast<int>(*integer);
}

cdml::Node node_of(int integer) {
    return {cdml::Number{std::int64_t{integer}}};
}

bool read_color(const cdml::Node& node, Color& color) {
    const auto* list = std::get_if<cdml::List>(&node.value);
    if (list == nullptr || list->nodes.size() != 3) return false;
    std::array<Byte, 3> parts{};
    for (std::size_t place = 0; place < parts.size(); ++place) {
        const auto part = integer_in(list->nodes[place], 0, 255);
        if (!part) return false;
        parts[place] = static_cast<Byte>(*part);
    }
    color = {parts[0], parts[1], parts[2]};
    return true;
}

Settings settings_in(const cdml::Map& map, const std::filesystem::path& path, Reporter& reporter) {
    Settings settings;
    const auto read = [&](const char* key, const std::string& expected, auto take) {
        if (const cdml::Node* node = map.find(key); node != nullptr && !take(*node)) {
            reporter.warning(ProblemId::bad_value, place_in(path, node->position),
                             {"'", key, "' is ", std::string_view(expected), ", so it keeps its default"});
        }
    };
    read("name", fmt::format("1 to {} plain letters", Settings::longest_name), [&](const cdml::Node& node) {
        const auto* text = std::get_if<cdml::String>(&node.value);
        if (text == nullptr || !is_player_name(text->view())) return false;
        settings.profile.name = {text->view()};
        return true;
    });
    for (const LevelSetting& level : level_settings) {
        read(level.key, fmt::format("a whole number from {} to {}", level.lowest, level.highest),
             [&](const cdml::Node& node) {
                 const auto value = integer_in(node, level.lowest, level.highest);
                 settings.*level.value = value.value_or(settings.*level.value);
                 return value.has_value();
             });
    }
    for (const auto& flag : flag_settings) {
        read(flag.first, "true or false", [&](const cdml::Node& node) {
            const bool* value = std::get_if<bool>(&node.value);
            if (value != nullptr) settings.*flag.second = *value;
            return value != nullptr;
        });
    }
    for (const auto& color : color_settings) {
        read(color.first, "[red, green, blue], each from 0 to 255",
             [&](const cdml::Node& node) { return read_color(node, settings.profile.outfit.*color.second); });
    }
    return settings;
}

void put(const Settings& settings, cdml::Map& map) {
    if (map.find("version") == nullptr) map.set("version", node_of(format_version));
    map.set("name", {cdml::String(std::string(settings.profile.name.view()))});
    for (const auto& [key, part] : color_settings) {
        const Color color = settings.profile.outfit.*part;
        map.set(key, {cdml::List{{node_of(color.r), node_of(color.g), node_of(color.b)}}});
    }
    for (const LevelSetting& level : level_settings) map.set(level.key, node_of(settings.*level.value));
    for (const auto& [key, flag] : flag_settings) map.set(key, {settings.*flag});
}

}  // namespace

SettingsFile::SettingsFile(std::filesystem::path path, Reporter& reporter) : path_(std::move(path)) {
    std::error_code error;
    if (!std::filesystem::exists(path_, error)) {
        document_.emplace();
        return;
    }
    AsWarnings warnings(reporter);
    auto reading = read_cdml(path_, warnings, {.ignore_key_case = true});
    if (!reading) return;
    const auto* map = std::get_if<cdml::Map>(&reading->document.header);
    if (map == nullptr || reading->is_one_value) {
        reporter.warning(ProblemId::bad_value, path_.native(), {"settings are a map, such as {music: 5}"});
        return;
    }
    loading_ = true;
    store_settings(*this, settings_in(*map, path_, reporter), reporter);
    loading_ = false;
    document_ = std::move(reading->document);
}

bool SettingsFile::read(std::size_t offset, Block into) {
    std::copy_n(slots_.data() + offset, into.size(), into.data());
    return true;
}

bool SettingsFile::write(std::size_t offset, Bytes bytes) {
    std::copy(bytes.begin(), bytes.end(), slots_.data() + offset);
    if (loading_ || !document_) return loading_;
    Silence silence;
    put(load_settings(*this, silence), std::get<cdml::Map>(document_->header));
    std::error_code error;
    std::filesystem::create_directories(path_.parent_path(), error);
    return write_file(path_, as_bytes(cdml::write(*document_)), silence);
}

}  // namespace ws
