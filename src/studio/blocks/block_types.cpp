#include "studio/blocks/block_types.hpp"

#include <fmt/format.h>

#include "core/view/textures.hpp"
#include "pack/error_count.hpp"
#include "pack/names.hpp"
#include "studio/blocks/block_models.hpp"

namespace ws::worlds {
namespace {

constexpr Color missing_color{255, 0, 255};

struct Definition {
    BlockType type;
    std::vector<Piece> pieces;
    double order = 0;
};

const Property* property_of(const BlockType& type, std::string_view name) {
    const auto found = std::find_if(type.properties.begin(), type.properties.end(),
                                    [name](const Property& property) { return property.name == name; });
    return found == type.properties.end() ? nullptr : &*found;
}

/// Empty if it is not set, or is not one of the type's properties.
std::string_view value_in(const BlockState& state, const BlockType& type, std::string_view name) {
    const auto found = state.properties.find(name);
    if (found == state.properties.end() || property_of(type, name) == nullptr) return {};
    return found->second;
}

Property color_property(std::span<const Piece> pieces) {
    const auto painted =
        std::find_if(pieces.begin(), pieces.end(), [](const Piece& piece) { return !piece.color; });
    const bool has_material = painted != pieces.end() && painted->texture.empty();
    return {"color", "Colour", Property::Type::color,
            hex_of(has_material ? natural_color(painted->material) : white)};
}

/// "core:blocks/slab", titled "slab", gives "core:blocks/brick/slab", titled "Brick slab".
Definition made_of(Definition block, int material) {
    std::string name(choices_of_field("material")[material]);
    block.type.id = fmt::format("{}{}/{}", folder_part(block.type.id), name, last_part(block.type.id));
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
    block.type.title = name + ' ' + block.type.title;
    for (Piece& piece : block.pieces) piece.material = static_cast<Material>(material);
    return block;
}

/// One block, or one for each of its `materials`.
std::vector<Definition> read_blocks(const std::string& id, DataFields& fields, ModelReader& models) {
    Definition block{{id, fields.text("title").value_or(std::string(last_part(id)))}};
    block.type.kind = static_cast<PartKind>(fields.choice("kind", choices_of_field("kind")).value_or(0));
    block.type.is_breakable = fields.flag("breakable").value_or(true);
    block.type.properties = read_properties(fields);
    block.order = fields.number("order", 0, 1000).value_or(100);
    fields.require("model");
    for (NamedPiece& named : models.model_at(fields, "model")) {
        named.piece.kind = block.type.kind;
        block.pieces.push_back(std::move(named.piece));
    }
    if (fields.flag("turnable").value_or(false))
        block.type.properties.push_back(
            {"turn", "Turn", Property::Type::choice, "0", {"0", "90", "180", "270"}});

    std::vector<Definition> blocks;
    for (const int material : fields.choices("materials", choices_of_field("material")))
        blocks.push_back(made_of(block, material));
    if (blocks.empty()) blocks.push_back(std::move(block));
    if (fields.flag("paintable").value_or(false)) {
        for (Definition& made : blocks)
            made.type.properties.insert(made.type.properties.begin(), color_property(made.pieces));
    }
    return blocks;
}

}  // namespace

bool joins_along(const Piece& piece, int axis) {
    const int ridge = piece.turn % half_turn == 0 ? 0 : 2;
    return piece.texture.empty() && piece.kind != PartKind::spawn &&
           (piece.shape == Shape::block || axis == ridge) && piece.box.min.*vector_axes[axis] == 0 &&
           piece.box.max.*vector_axes[axis] == unit;
}

Piece stretched_over(Piece piece, const CellBox& cells) {
    piece.box = {corner_of(cells.low) + piece.box.min, corner_of(cells.high) + piece.box.max};
    return piece;
}

bool BlockTypes::load(const Resources& resources, Reporter& reporter) {
    ErrorCount errors(reporter);
    ModelReader models(resources, errors);
    std::vector<Definition> blocks;
    for (const auto& [name, file] : resources) {
        const std::optional<std::string> id = data_file_id(name, "blocks/");
        if (!id) continue;
        DataFields::read_file(file, errors, [&](DataFields& fields) {
            // A block's own file wins over the one that makes it for each material.
            for (Definition& block : read_blocks(*id, fields, models))
                if (block.type.id == *id || !resources.contains(block.type.id + ".cdml"))
                    blocks.push_back(std::move(block));
        });
    }
    std::stable_sort(blocks.begin(), blocks.end(),
                     [](const Definition& a, const Definition& b) { return a.order < b.order; });

    *this = {};
    textures_ = models.textures();
    for (Definition& block : blocks) {
        if (known_.try_emplace(block.type.id, Known{types_.size(), std::move(block.pieces)}).second)
            types_.push_back(std::move(block.type));
    }
    return !errors.any();
}

std::span<const BlockType> BlockTypes::all() const {
    return types_;
}

const BlockType* BlockTypes::find(std::string_view id) const {
    const auto found = known_.find(id);
    return found == known_.end() ? nullptr : &types_[found->second.place];
}

std::vector<Piece> BlockTypes::pieces_of(const BlockState& state) const {
    if (state.id == air) return {};
    const auto found = known_.find(state.id);
    if (found == known_.end())
        return {{.box = CellBox{}.extent(), .material = Material::neon, .color = missing_color}};

    const BlockType& type = types_[found->second.place];
    const std::optional<Color> paint = color_from_hex(value_in(state, type, "color"));
    const std::string_view degrees = value_in(state, type, "turn");
    const int quarters = degrees == "90" ? 1 : degrees == "180" ? 2 : degrees == "270" ? 3 : 0;
    std::vector<Piece> pieces = found->second.pieces;
    for (Piece& piece : pieces) {
        if (!piece.color) piece.color = paint;
        piece = turned(std::move(piece), quarters * quarter_turn);
    }
    return pieces;
}

const Texture* BlockTypes::texture(std::string_view id) const {
    const auto found = textures_.find(id);
    return found == textures_.end() ? nullptr : found->second.get();
}

BlockState BlockTypes::plainest(BlockState state) const {
    if (const BlockType* type = find(state.id)) {
        std::erase_if(state.properties, [type](const auto& given) {
            const Property* property = property_of(*type, given.first);
            return property != nullptr && property->initial == given.second;
        });
    }
    return state;
}

}  // namespace ws::worlds
