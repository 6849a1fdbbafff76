#include "studio/blocks/block_grid.hpp"

#include <algorithm>
#include <atomic>

namespace ws::worlds {
namespace {

Cell chunk_of(Cell cell) {
    return {cell.x & -chunk_side, cell.y & -chunk_side, cell.z & -chunk_side};
}

int place_of(Cell cell) {
    return chunk_cells.index_of(cell - chunk_of(cell));
}

BlockStorage& for_writing(BlockGrid::Chunk& chunk) {
    if (chunk.use_count() > 1) chunk = std::make_shared<BlockStorage>(*chunk);
    // The thread that let go of it last has finished reading.
    std::atomic_thread_fence(std::memory_order_acquire);
    return const_cast<BlockStorage&>(*chunk);
}

bool have_same_states(const BlockStorage& a, const BlockStorage& b) {
    for (int place = 0; &a != &b && place < a.size(); ++place)
        if (a.get(place) != b.get(place)) return false;
    return true;
}

}  // namespace

std::string_view BlockGrid::get(Cell cell) const {
    const auto found = chunks_.find(chunk_of(cell));
    return found == chunks_.end() ? air : found->second->get(place_of(cell));
}

void BlockGrid::set(Cell cell, std::string_view state) {
    if (get(cell) == state) return;
    ++revision_;
    Chunk& chunk = chunks_[chunk_of(cell)];
    if (!chunk) chunk = std::make_shared<BlockStorage>(static_cast<int>(chunk_cells.volume()), air);
    BlockStorage& storage = for_writing(chunk);
    storage.set(place_of(cell), state);
    if (storage.index_bits() == 0 && storage.get(0) == air) chunks_.erase(chunk_of(cell));
}

void BlockGrid::clear() {
    ++revision_;
    chunks_.clear();
}

void BlockGrid::for_each(const std::function<void(Cell cell, std::string_view state)>& visit) const {
    for (const auto& chunk : chunks_) {
        chunk_cells.for_each([&](Cell cell) {
            const std::string_view state = chunk.second->get(chunk_cells.index_of(cell));
            if (state != air) visit(chunk.first + cell, state);
        });
    }
}

bool BlockGrid::operator==(const BlockGrid& other) const {
    return std::equal(chunks_.begin(), chunks_.end(), other.chunks_.begin(), other.chunks_.end(),
                      [](const auto& a, const auto& b) {
                          return a.first == b.first && have_same_states(*a.second, *b.second);
                      });
}

}  // namespace ws::worlds
