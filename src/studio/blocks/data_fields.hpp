#pragma once
// Reads the CDML maps of a mod's data files. A field that is absent gives nothing. So does one with a
// mistake, which is reported with its line.

#include <functional>
#include <optional>

#include "core/base/geometry.hpp"
#include "core/base/problem.hpp"
#include "formats/cdml/node.hpp"
#include "studio/blocks/property.hpp"
#include "studio/blocks/resources.hpp"

namespace ws::worlds {

class DataFields {
public:
    using Read = std::function<void(DataFields&)>;

    /// Gives `read` the file's map, and then reports the fields that it did not ask for.
    static void read_file(const Resource& file, Reporter& reporter, const Read& read);

    /// The same for a map in this one, for each in a list, and for each in a map by its key.
    void map(std::string_view key, const Read& read);
    void each_map(std::string_view key, const Read& read);
    void each_named_map(std::string_view key, const std::function<void(std::string_view, DataFields&)>& read);

    /// As it was written, or null.
    const cdml::Node* node(std::string_view key) { return map_.find(asked_.emplace_back(key)); }

    bool has_text(std::string_view key) const;
    void require(std::string_view key);

    std::optional<std::string> text(std::string_view key);
    std::vector<std::string> texts(std::string_view key);
    std::optional<bool> flag(std::string_view key);
    std::optional<double> number(std::string_view key, double least, double most);
    std::optional<Color> color(std::string_view key);

    /// Three numbers from 0 to 1.
    std::optional<Vec3> point_in_cell(std::string_view key);

    /// A text, a number or a flag, as a block keeps it.
    std::optional<std::string> any_as_text(std::string_view key);

    /// Its place among the choices.
    std::optional<int> choice(std::string_view key, std::span<const std::string_view> choices);
    std::vector<int> choices(std::string_view key, std::span<const std::string_view> choices);

    /// At that field, or else at the map.
    void complain(std::string_view key, ProblemId id, const std::string& message) const;

private:
    DataFields(const cdml::Map& map, int line, const Resource& file, Reporter& reporter)
        : map_(map), line_(line), file_(file), reporter_(reporter) {}

    template <typename Type>
    const Type* find(std::string_view key, std::string_view expected);
    std::optional<int> place_among(std::string_view key, std::string_view word,
                                   std::span<const std::string_view> choices) const;
    void must_be(std::string_view key, std::string_view expected) const;
    void read_inner(std::string_view key, const cdml::Node& node, const Read& read) const;
    void read_all(const Read& read);

    const cdml::Map& map_;
    int line_;
    const Resource& file_;
    Reporter& reporter_;
    std::vector<std::string> asked_;
};

/// The list of maps at `properties`.
std::vector<Property> read_properties(DataFields& fields);

/// To and from "#rrggbb".
std::string hex_of(Color color);
std::optional<Color> color_from_hex(std::string_view text);

/// The words that a field of a node may be, such as `material`, in the order of their enumeration.
std::span<const std::string_view> choices_of_field(std::string_view name);

}  // namespace ws::worlds
