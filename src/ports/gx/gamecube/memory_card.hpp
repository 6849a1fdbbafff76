#pragma once

#include "ports/gx/gamecube/card_saves.hpp"

namespace ws::gx {

/// The chip of the card in slot A.
class MemoryCard final : public Flash {
public:
    int count_blocks() override;
    bool is_same_card() override;
    bool read(std::size_t address, Block into) override;
    bool replace(int block, Bytes bytes) override;

    /// Nintendo's own cards are, from when they get power until a program has answered their riddle.
    bool is_locked() const { return is_locked_; }

private:
    bool is_counted_ = false;
    bool is_locked_ = false;
    std::size_t latency_ = 0;  ///< In bytes, between the command to read and the answer.
};

}  // namespace ws::gx
