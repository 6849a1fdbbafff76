#pragma once

#include <memory>

#include "core/base/units.hpp"

namespace ws {

/// A block for the core. It is not cleared, so pages that the core never uses cost nothing.
class Memory {
public:
    explicit Memory(std::size_t bytes)
        : bytes_(std::make_unique_for_overwrite<Byte[]>(bytes)), size_(bytes) {}
    Block block() const { return {bytes_.get(), size_}; }

private:
    std::unique_ptr<Byte[]> bytes_;
    std::size_t size_;
};

}  // namespace ws
