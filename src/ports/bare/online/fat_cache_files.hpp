#pragma once

#include "ports/bare/fat_card.hpp"
#include "ports/bare/online/download_cache.hpp"

namespace ws {

class FatCacheFiles final : public CacheFiles {
public:
    /// The card outlives it.
    explicit FatCacheFiles(FatCard& card) : card_(&card) {}

    void find(int place, std::string_view name) override {
        files_[place] = card_->find_file(name).value_or(fat::File());
    }
    void make(int place, std::string_view name, std::uint32_t size) override {
        files_[place] = card_->make_file(name, size).value_or(fat::File());
    }
    const Source& file(int place) const override { return files_[place]; }
    bool write(int place, std::uint32_t offset, Bytes bytes) override {
        return files_[place].write(offset, bytes);
    }

private:
    FatCard* card_;
    std::array<fat::File, count> files_;
};

}  // namespace ws
