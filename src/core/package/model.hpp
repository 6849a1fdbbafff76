#pragma once

#include <optional>

#include "core/package/assets.hpp"

namespace ws {

/// Where a model finds the textures that it names.
class SurfaceTextures {
public:
    /// Nothing if the model may not use it. Null leaves its surfaces plain.
    virtual std::optional<const Texture*> named(std::string_view name) = 0;

protected:
    ~SurfaceTextures() = default;
};

/// The memory that `read_model` and the model itself are charged, which is the same on every platform.
int model_price(Bytes blob);

/// Validates a model's canonical form and copies it to the arena, which has room for `model_price`. Returns
/// what is wrong with it, or nothing.
[[nodiscard]] std::string_view read_model(Bytes blob, SurfaceTextures& textures, Arena& arena, Model& model);

}  // namespace ws
