// CDML: whatever is read is written, and reads back equal.

#include "formats/cdml/reader.hpp"
#include "formats/cdml/writer.hpp"
#include "fuzz/fuzzer.hpp"

namespace ws::fuzz {
namespace {

std::optional<cdml::Document> read(std::string_view text, const cdml::ReadOptions& options = {}) {
    try {
        return cdml::read(text, options).document;
    } catch (const cdml::Error& error) {
        require(error.position.line >= 1 && error.position.column >= 1, "an error has a place");
        return {};
    }
}

void read_and_write(Bytes input) {
    const auto document = read(as_text(input));
    if (!document) return;
    const std::string written = cdml::write(*document);
    // What stands alone in a stream may be written one level down.
    require(read(written, {.deepest = 2 * cdml::ReadOptions{}.deepest}) == document, written);
    for (const cdml::Node& node : document->stream) cdml::spell(node);
}

void read_with_options(Bytes input) {
    cdml::StringTable strings;
    read(as_text(input), {.on_tag = [](const cdml::String& tag, const cdml::Node& /*node*/) { return tag; },
                          .on_expression = [](const cdml::Expression& call) { return call.positional; },
                          .on_bits = [](const cdml::Bits& /*bits*/) -> cdml::Value {
                              throw std::invalid_argument("no bits");
                          },
                          .ignore_key_case = true,
                          .skip_raw = true,
                          .deepest = 8,
                          .strings = &strings});
}

/// The manual spells every kind of value, in its blocks and between backticks.
Blobs seeds() {
    Blobs all = project_files("mods", ".cdml", 600);
    all.push_back(project_file("tests/samples/format-1.cdml"));
    const Blob manual = project_file("docs/cdml.md");
    std::string_view rest = as_text(manual);
    for (std::size_t start = 0; (start = rest.find('`')) != std::string_view::npos;) {
        const std::size_t inside = rest.find_first_not_of('`', start);
        const std::size_t end = rest.find(rest.substr(start, inside - start), inside);
        if (end == std::string_view::npos) break;
        all.push_back(blob_of(rest.substr(inside, end - inside)));
        rest.remove_prefix(end + inside - start);
    }
    return all;
}

}  // namespace

std::vector<Parser> parsers() {
    return {{read_and_write, seeds}, {read_with_options, seeds}};
}

}  // namespace ws::fuzz
