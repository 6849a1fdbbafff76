#pragma once
// Reads block models and the pictures that they use. docs/blocks.md has their fields.

#include "pack/png.hpp"
#include "studio/blocks/block_types.hpp"
#include "studio/blocks/data_fields.hpp"

namespace ws::worlds {

struct NamedPiece {
    std::string name;
    Piece piece;
};
using BlockModel = std::vector<NamedPiece>;

class ModelReader {
public:
    using Textures = std::map<std::string, std::shared_ptr<const Texture>, std::less<>>;

    /// Reads every model file, whether or not a block uses it.
    ModelReader(const Resources& resources, Reporter& reporter);

    /// The model whose ID or whose own fields are at `key`. Empty if there is none.
    BlockModel model_at(DataFields& fields, std::string_view key);

    /// Those that the models so far use.
    const Textures& textures() const { return textures_; }

private:
    struct Finish;

    BlockModel read_file(const std::string& id, const Resource& file);
    BlockModel read_model(DataFields& fields);
    BlockModel model_named_at(DataFields& fields, std::string_view key);
    NamedPiece read_piece(DataFields& fields, const Finish& usual);
    Finish read_finish(DataFields& fields);
    const Resource* find_resource(DataFields& fields, std::string_view key, const std::string& name) const;

    const Resources& resources_;
    Reporter& reporter_;
    std::map<std::string, BlockModel, std::less<>> models_;
    std::vector<std::string> being_read_;
    Textures textures_;
};

/// The ID of a resource with this name if it is a data file under `folder`, such as "blocks/".
std::optional<std::string> data_file_id(std::string_view name, std::string_view folder);

/// About the middle of its cell, by a multiple of a quarter turn.
Piece turned(Piece piece, Angle turn);

/// A texture that owns its pixels. Null after reporting why.
std::shared_ptr<const Texture> texture_from(const Picture& picture, std::string_view place,
                                            Reporter& reporter);

}  // namespace ws::worlds
