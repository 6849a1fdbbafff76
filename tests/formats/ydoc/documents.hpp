#pragma once
// What the tests of documents share.

#include <gmock/gmock.h>

#include "formats/ydoc/document.hpp"

namespace ws::ydoc {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
inline void PrintTo(const Value& value, std::ostream* out) {
    *out << to_json(value);
}

namespace test {

inline Bytes hex(std::string_view digits) {
    Bytes bytes;
    for (; !digits.empty(); digits.remove_prefix(2))
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(std::string(digits.substr(0, 2)), nullptr, 16)));
    return bytes;
}

/// Empty if it throws none.
inline std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

inline void exchange(Document& a, Document& b) {
    a.apply(b.encode_since(a.state_vector()));
    b.apply(a.encode_since(b.state_vector()));
}

inline Document reopened(const Document& document) {
    Document copy;
    copy.apply(document.encode());
    return copy;
}

inline std::string json(const Map& map) {
    return to_json(map.entries());
}

struct Recorder {
    explicit Recorder(Document& document)
        : subscription(document.observe([this](const Event& event) { events.push_back(event); })) {}

    std::string last_changes() const {
        std::string text;
        for (const Change& change : events.back().changes)
            text.append(change.container.root())
                .append(1, "+=-~"[static_cast<int>(change.action)])
                .append(change.key) += ' ';
        return text;
    }

    std::vector<Event> events;
    Subscription subscription;
};

}  // namespace test
}  // namespace ws::ydoc
