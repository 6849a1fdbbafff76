#include "host/config.hpp"

#include <fmt/core.h>

#include "core/base/suggestion.hpp"

namespace ws::host {
namespace {

struct NumberKey {
    int HostConfig::*value;
    int lowest;
    int highest;
};

struct PathKey {
    std::string HostConfig::*value;
};

using TextKey = bool (*)(HostConfig&, std::string_view);

struct Key {
    std::string_view name;
    std::variant<NumberKey, bool HostConfig::*, PathKey, TextKey> kind;
    const char* expected = "";
};

bool set_url(HostConfig& config, std::string_view text) {
    config.url = text.substr(0, text.find_last_not_of('/') + 1);
    return parse_url(text).has_value();
}

bool set_database(HostConfig& config, std::string_view text) {
    config.database = text;
    return true;
}

constexpr Key keys[] = {
    {"version", NumberKey{nullptr, 1, 1}},
    {"listen", set_listen, "an address and a port, such as \"127.0.0.1:8064\""},
    {"url", set_url, "a URL, such as \"https://example.org\""},
    {"database", set_database, "a URL, such as \"postgresql:///workshop64\""},
    {"certificate", PathKey{&HostConfig::certificate}},
    {"key", PathKey{&HostConfig::key}},
    {"words", PathKey{&HostConfig::words}},
    {"player", PathKey{&HostConfig::player}},
    {"behind_proxy", &HostConfig::behind_proxy},
    {"registration", &HostConfig::registration},
    {"publishing", &HostConfig::publishing},
    {"threads", NumberKey{&HostConfig::threads, 1, 256}},
    {"sessions", NumberKey{&HostConfig::sessions, 0, 100'000}},
    {"worlds", NumberKey{&HostConfig::worlds, 0, 1000}},
    {"world_megabytes", NumberKey{&HostConfig::world_megabytes, 1, 64}},
    {"connections", NumberKey{&HostConfig::connections, 1, 1'000'000}},
    {"connections_per_address", NumberKey{&HostConfig::connections_per_address, 1, 1'000'000}},
    {"patience", NumberKey{&HostConfig::patience, 1, 120}},
};

/// Empty, or what the value should have been.
std::string take(const Key& key, const cdml::Value& value, const std::filesystem::path& file,
                 HostConfig& config) {
    if (const auto* range = std::get_if<NumberKey>(&key.kind)) {
        const auto* number = std::get_if<cdml::Number>(&value);
        const auto* integer = number != nullptr ? std::get_if<std::int64_t>(&number->value) : nullptr;
        if (integer == nullptr || *integer < range->lowest || *integer > range->highest)
            return fmt::format("a whole number from {} to {}", range->lowest, range->highest);
        if (range->value != nullptr) config.*range->value = static_cast<int>(*integer);
        return {};
    }
    if (const auto* flag = std::get_if<bool HostConfig::*>(&key.kind)) {
        if (!std::holds_alternative<bool>(value)) return "true or false";
        config.** flag = std::get<bool>(value);
        return {};
    }
    const auto* text = std::get_if<cdml::String>(&value);
    if (const auto* path = std::get_if<PathKey>(&key.kind)) {
        if (text == nullptr) return "a path in quotes";
        config.*path->value = file.parent_path() / text->view();
        return {};
    }
    return text != nullptr && std::get<TextKey>(key.kind)(config, text->view()) ? "" : key.expected;
}

}  // namespace

bool set_listen(HostConfig& config, std::string_view text) {
    const auto url = parse_url("http://" + std::string(text));
    if (!url || !text.ends_with(":" + url->port) || !url->target.empty()) return false;
    config.address = url->host == "localhost" ? "127.0.0.1" : url->host;
    config.port = std::stoi(url->port);
    return true;
}

bool read_host_config(const cdml::Document& document, const std::filesystem::path& file, HostConfig& config,
                      Reporter& reporter) {
    const auto* map = std::get_if<cdml::Map>(&document.header);
    if (map == nullptr || !document.stream.empty())
        return reporter.error(ProblemId::bad_value, file.native(),
                              {"should be one map, such as {threads: 2}"});
    bool is_good = true;
    for (const auto& [name, node] : map->entries) {
        const std::string place =
            fmt::format("{}:{}:{}", file.native(), node.position.line, node.position.column);
        Suggestion suggestion(name.view());
        const Key* found = nullptr;
        for (const Key& key : keys) {
            suggestion.consider(key.name);
            if (key.name == name.view()) found = &key;
        }
        if (found == nullptr) {
            is_good = reporter.error(ProblemId::unknown_field, place,
                                     {"unknown key '", name.view(), "'", suggestion.hint()});
        } else if (const std::string expected = take(*found, node.value, file, config); !expected.empty()) {
            is_good = reporter.error(ProblemId::bad_value, place,
                                     {"'", name.view(), "' should be ", expected.c_str()});
        }
    }
    return is_good;
}

}  // namespace ws::host
