#include "desktop/online_file.hpp"

#include "core/base/suggestion.hpp"
#include "formats/cdml/writer.hpp"
#include "pack/files.hpp"

namespace ws {
namespace {

constexpr std::int64_t format_version = 1;

const std::int64_t* integer_in(const cdml::Node& node) {
    const auto* number = std::get_if<cdml::Number>(&node.value);
    return number != nullptr ? std::get_if<std::int64_t>(&number->value) : nullptr;
}

/// What is wrong with an entry, or nothing.
Text<200> fault_of(std::string_view key, const cdml::Node& node) {
    const std::int64_t* integer = integer_in(node);
    if (key == "version")
        return integer != nullptr && *integer == format_version ? Text<200>{}
                                                                : Text<200>{"this ws64 reads only version 1"};
    if (key == "cache_megabytes") {
        if (integer != nullptr && *integer >= 0 && *integer <= 1'000'000) return {};
        return {"'cache_megabytes' should be a whole number from 0 to 1000000"};
    }
    if (key == "host" || key == "listen" || key.starts_with("name at ") || key.starts_with("token at "))
        return std::holds_alternative<cdml::String>(node.value)
                   ? Text<200>{}
                   : Text<200>{"'", key, "' should be text in quotes"};
    Suggestion suggestion(key);
    for (const char* known : {"version", "host", "listen", "cache_megabytes"}) suggestion.consider(known);
    return {"unknown key '", key, "'", suggestion.hint()};
}

}  // namespace

OnlineFile::OnlineFile(std::filesystem::path path, Reporter& reporter)
    : path_(std::move(path)), reporter_(&reporter) {
    const auto document = read();
    is_faulty_ = !document;
    if (is_faulty_) return;
    for (const auto& [key, node] : std::get<cdml::Map>(document->header).entries) {
        const Text<200> fault = fault_of(key.view(), node);
        if (fault.empty()) {
            known_.set(key, node);
            continue;
        }
        reporter.warning(ProblemId::bad_value, place_in(path_, node.position), {fault});
        is_faulty_ = true;
    }
}

std::optional<cdml::Document> OnlineFile::read() const {
    std::error_code error;
    if (!std::filesystem::exists(path_, error)) return cdml::Document{};
    auto reading = read_cdml(path_, *reporter_);
    if (!reading) return {};
    if (std::holds_alternative<cdml::Map>(reading->document.header) && !reading->is_one_value)
        return std::move(reading->document);
    reporter_->warning(ProblemId::bad_value, path_.native(),
                       {R"(should be a map, such as {host: "http://example.org"})"});
    return {};
}

std::string OnlineFile::get(const std::string& key) const {
    const cdml::Node* node = known_.find(key);
    if (node == nullptr) return {};
    if (const auto* text = std::get_if<cdml::String>(&node->value)) return std::string(text->view());
    const std::int64_t* integer = integer_in(*node);
    return integer != nullptr ? std::to_string(*integer) : "";
}

/// The file is read again, since another window may have written it.
void OnlineFile::set(const std::string& key, const std::string& text) {
    known_.set(key, {cdml::String(text)});
    auto document = is_faulty_ ? std::nullopt : read();
    if (!document) return;
    auto& map = std::get<cdml::Map>(document->header);
    if (map.find("version") == nullptr) map.set("version", {cdml::Number{format_version}});
    map.set(key, {cdml::String(text)});
    std::error_code error;
    std::filesystem::create_directories(path_.parent_path(), error);
    static_cast<void>(write_file(path_, as_bytes(cdml::write(*document)), *reporter_, Readers::owner));
}

}  // namespace ws
