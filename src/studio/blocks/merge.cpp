#include "studio/blocks/merge.hpp"

#include <unordered_map>

#include "studio/blocks/greedy.hpp"

namespace ws::worlds {
namespace {

CellBox box_round(const BlockGrid& grid) {
    CellBox box{grid.chunks().begin()->first, grid.chunks().begin()->first};
    for (const auto& [low, chunk] : grid.chunks())
        box = {spanning(box.low, low).low, spanning(box.high, low + chunk_cells.high).high};
    return box;
}

class Merger {
public:
    Merger(const BlockGrid& grid, const BlockTypes& types)
        : types_(types), box_(box_round(grid)), kinds_at_(box_.volume()), pieces_left_(box_.volume()) {
        for (const auto& [low, chunk] : grid.chunks()) unpack(low, *chunk);
    }

    std::vector<MergedPart> merge() {
        std::vector<MergedPart> parts;
        box_.for_each([&](Cell cell) {
            while (const Byte left = pieces_left_[box_.index_of(cell)])
                parts.push_back(take_part(cell, std::countr_zero(left)));
        });
        return parts;
    }

private:
    struct Kind {
        BlockState state;
        std::vector<Piece> pieces;
    };

    int kind_of(std::string_view text) {
        BlockState state = types_.plainest(parse_state(text));
        const auto [found, is_new] = numbers_.try_emplace(to_text(state), kinds_.size());
        if (is_new) kinds_.push_back({state, types_.pieces_of(state)});
        return found->second;
    }

    void unpack(Cell low, const BlockStorage& chunk) {
        std::vector<int> kinds;
        for (const BlockStorage::Entry& entry : chunk.palette()) kinds.push_back(kind_of(entry.state));
        chunk_cells.for_each([&](Cell cell) {
            const int kind = kinds[chunk.index_at(chunk_cells.index_of(cell))];
            const int index = box_.index_of(low + cell);
            kinds_at_[index] = kind;
            pieces_left_[index] = static_cast<Byte>((1U << kinds_[kind].pieces.size()) - 1);
        });
    }

    MergedPart take_part(Cell low, int number) {
        const int kind = kinds_at_[box_.index_of(low)];
        const Piece& piece = kinds_[kind].pieces[number];
        const auto bit = static_cast<Byte>(1 << number);
        const Growth growth{joins_along(piece, 0), joins_along(piece, 1), joins_along(piece, 2)};
        const CellBox cells = grow_box(low, box_.high, growth, [&](Cell cell) {
            const int index = box_.index_of(cell);
            return (pieces_left_[index] & bit) != 0 && kinds_at_[index] == kind;
        });
        cells.for_each([&](Cell cell) { pieces_left_[box_.index_of(cell)] ^= bit; });
        return {stretched_over(piece, cells), kinds_[kind].state};
    }

    const BlockTypes& types_;
    const CellBox box_;
    std::vector<Kind> kinds_;
    std::unordered_map<std::string, int> numbers_;
    std::vector<int> kinds_at_;
    std::vector<Byte> pieces_left_;  ///< A bit for each piece of a cell that is in no part yet.
    static_assert(most_pieces <= 8);
};

}  // namespace

std::vector<MergedPart> merge_blocks(const BlockGrid& grid, const BlockTypes& types) {
    return grid.chunks().empty() ? std::vector<MergedPart>() : Merger(grid, types).merge();
}

}  // namespace ws::worlds
