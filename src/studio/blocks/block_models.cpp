#include "studio/blocks/block_models.hpp"

#include <cmath>

#include <fmt/format.h>

#include "core/base/suggestion.hpp"
#include "core/package/texture.hpp"
#include "pack/names.hpp"
#include "pack/texture.hpp"

namespace ws::worlds {
namespace {

constexpr std::size_t longest_chain = 16;

Angle read_turn(DataFields& fields) {
    const double degrees = fields.number("turn", 0, 270).value_or(0);
    if (std::fmod(degrees, 90) == 0) return static_cast<int>(degrees) * degree;
    fields.complain("turn", ProblemId::bad_value, "'turn' must be 0, 90, 180 or 270");
    return 0;
}

}  // namespace

/// What a model can replace in the pieces that it takes from another.
struct ModelReader::Finish {
    std::optional<int> material;
    std::optional<Color> color;
    std::optional<std::string> texture;
    std::optional<double> transparency;
    std::optional<bool> collides;

    void apply_to(Piece& piece) const {
        if (material) piece.material = static_cast<Material>(*material);
        if (color) piece.color = color;
        if (texture) piece.texture = *texture;
        if (transparency) piece.transparency = static_cast<int>(std::lround(*transparency * unit));
        if (collides) piece.collides = *collides;
    }
};

ModelReader::ModelReader(const Resources& resources, Reporter& reporter)
    : resources_(resources), reporter_(reporter) {
    for (const auto& [name, file] : resources)
        if (const auto id = data_file_id(name, "models/")) read_file(*id, file);
}

BlockModel ModelReader::read_file(const std::string& id, const Resource& file) {
    if (const auto found = models_.find(id); found != models_.end()) return found->second;
    BlockModel model;
    being_read_.push_back(id);
    DataFields::read_file(file, reporter_, [&](DataFields& fields) { model = read_model(fields); });
    being_read_.pop_back();
    return models_[id] = model;
}

BlockModel ModelReader::model_at(DataFields& fields, std::string_view key) {
    if (fields.has_text(key)) return model_named_at(fields, key);
    BlockModel model;
    fields.map(key, [&](DataFields& inner) { model = read_model(inner); });
    return model;
}

const Resource* ModelReader::find_resource(DataFields& fields, std::string_view key,
                                           const std::string& name) const {
    if (const auto found = resources_.find(name); found != resources_.end()) return &found->second;
    Suggestion suggestion(without_extension(name));
    for (const auto& [known, file] : resources_)
        if (extension_of(known) == extension_of(name)) suggestion.consider(without_extension(known));
    fields.complain(key, ProblemId::unknown_name,
                    fmt::format("'{}': no mod has {}{}", key, name, suggestion.hint().view()));
    return nullptr;
}

BlockModel ModelReader::model_named_at(DataFields& fields, std::string_view key) {
    const std::optional<std::string> id = fields.text(key);
    const Resource* file = id ? find_resource(fields, key, *id + ".cdml") : nullptr;
    if (file == nullptr) return {};
    if (std::find(being_read_.begin(), being_read_.end(), *id) != being_read_.end()) {
        fields.complain(key, ProblemId::bad_value,
                        fmt::format("a model extends itself: {} -> {}", fmt::join(being_read_, " -> "), *id));
    } else if (being_read_.size() == longest_chain) {
        fields.complain(key, ProblemId::over_budget,
                        fmt::format("models extend each other more than {} deep", longest_chain));
    } else {
        return read_file(*id, *file);
    }
    return {};
}

ModelReader::Finish ModelReader::read_finish(DataFields& fields) {
    Finish finish{fields.choice("material", choices_of_field("material")), fields.color("color"),
                  fields.text("texture"), fields.number("transparency", 0, 1), fields.flag("collides")};
    if (!finish.texture || finish.texture->empty() || textures_.contains(*finish.texture)) return finish;
    if (const Resource* file = find_resource(fields, "texture", *finish.texture + ".png")) {
        const auto picture = decode_png(file->bytes, limits::texture_side, file->place, reporter_);
        textures_[*finish.texture] = picture ? texture_from(*picture, file->place, reporter_) : nullptr;
    }
    return finish;
}

NamedPiece ModelReader::read_piece(DataFields& fields, const Finish& usual) {
    Piece piece{
        {fields.point_in_cell("from").value_or(Vec3{}), fields.point_in_cell("to").value_or(all_axes(unit))}};
    if (lower(piece.box.max - piece.box.min, all_axes(1)) != all_axes(1))
        fields.complain("to", ProblemId::bad_value, "'to' must be above 'from' on each axis");
    piece.shape = static_cast<Shape>(fields.choice("shape", choices_of_field("shape").first(2)).value_or(0));
    const Angle turn = read_turn(fields);
    if (piece.shape == Shape::wedge) piece.turn = turn;
    usual.apply_to(piece);
    read_finish(fields).apply_to(piece);
    return {fields.text("name").value_or(""), piece};
}

BlockModel ModelReader::read_model(DataFields& fields) {
    BlockModel model = model_named_at(fields, "extends");
    const Finish usual = read_finish(fields);
    for (NamedPiece& named : model) usual.apply_to(named.piece);
    fields.each_named_map("replace", [&](std::string_view name, DataFields& inner) {
        const Finish finish = read_finish(inner);
        bool is_found = false;
        for (NamedPiece& named : model) {
            if (named.name == name) finish.apply_to(named.piece);
            is_found = is_found || named.name == name;
        }
        if (is_found) return;
        fields.complain("replace", ProblemId::unknown_name,
                        fmt::format("the model that this extends has no piece named '{}'", name));
    });
    fields.each_map("pieces", [&](DataFields& inner) { model.push_back(read_piece(inner, usual)); });
    if (model.size() > most_pieces) {
        fields.complain("pieces", ProblemId::over_budget,
                        fmt::format("it has {} pieces, and the limit is {}", model.size(), most_pieces));
        model.resize(most_pieces);
    }
    const Angle turn = read_turn(fields);
    for (NamedPiece& named : model) named.piece = turned(named.piece, turn);
    return model;
}

std::optional<std::string> data_file_id(std::string_view name, std::string_view folder) {
    if (extension_of(name) != ".cdml" || !name.substr(name.find(':') + 1).starts_with(folder)) return {};
    return std::string(without_extension(name));
}

Piece turned(Piece piece, Angle turn) {
    const Pose middle{middle_of({}), turn};
    const Vec3 first = to_world(middle, piece.box.min - middle.pos);
    const Vec3 second = to_world(middle, piece.box.max - middle.pos);
    piece.box = {lower(first, second), upper(first, second)};
    if (piece.shape == Shape::wedge) piece.turn = wrap_angle(piece.turn + turn);
    return piece;
}

std::shared_ptr<const Texture> texture_from(const Picture& picture, std::string_view place,
                                            Reporter& reporter) {
    auto blob = build_texture(picture, place, reporter);
    if (!blob) return nullptr;
    const auto owner = std::make_shared<std::pair<std::vector<Byte>, Texture>>(std::move(*blob), Texture{});
    if (!read_texture(owner->first, owner->second)) return nullptr;
    return {owner, &owner->second};
}

}  // namespace ws::worlds
