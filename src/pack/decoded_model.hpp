#pragma once

#include <string>
#include <vector>

#include "core/package/model.hpp"
#include "pack/memory.hpp"

namespace ws {

/// A model's canonical form as the engine would hold it, with its textures only named.
class DecodedModel final : SurfaceTextures {
public:
    explicit DecodedModel(Bytes blob) : memory_(static_cast<std::size_t>(model_price(blob))) {
        Arena arena(memory_.block());
        is_valid_ = read_model(blob, *this, arena, model_).empty();
    }

    /// Null if it is damaged, which is left for the engine's loader to report.
    const Model* model() const { return is_valid_ ? &model_ : nullptr; }
    const std::vector<std::string>& textures() const { return textures_; }

private:
    std::optional<const Texture*> named(std::string_view name) override {
        textures_.emplace_back(name);
        return nullptr;
    }

    Memory memory_;
    Model model_;
    std::vector<std::string> textures_;
    bool is_valid_ = false;
};

}  // namespace ws
