#include "ports/bare/online/download_cache.hpp"

#include <bit>

#include "core/base/byte_stream.hpp"
#include "core/package/format.hpp"

namespace ws {
namespace {

// In a package's header.
constexpr std::size_t id_offset = 16;
constexpr std::size_t content_offset = 80;
constexpr std::size_t size_offset = 116;

Text<13> file_name(int place) {
    return {"cache", place, ".dat"};
}

}  // namespace

DownloadCache::Head DownloadCache::head_of(const Source& source) {
    std::array<Byte, format::header_bytes> bytes{};
    if (source.size() < bytes.size() || !source.read(0, bytes) || !as_text(bytes).starts_with(format::magic))
        return {};
    Head head{.id = {ByteReader(Bytes(bytes).subspan(id_offset)).short_text()},
              .size = ByteReader(Bytes(bytes).subspan(size_offset)).u32()};
    std::copy_n(&bytes[content_offset], head.content.size(), head.content.begin());
    return head.size >= bytes.size() && head.size <= source.size() ? head : Head{};
}

void DownloadCache::look() {
    for (int place = 0; place < CacheFiles::count; ++place) {
        Kept& kept = kept_[place];
        files_->find(place, file_name(place).view());
        kept.file = &files_->file(place);
        kept.head = head_of(*kept.file);
        if (!kept.head.id.empty()) listed_.push_back(kept.head.id);
    }
}

std::string_view DownloadCache::name_of(int game) {
    return is_download(game) ? listed_[game - card_->games()].view() : card_->name_of(game);
}

/// Another game may have taken its file since it was listed.
const Source& DownloadCache::open(int game) {
    if (!is_download(game)) return card_->open(game);
    for (const Kept& kept : kept_) {
        if (kept.head.id.view() == name_of(game)) return kept;
    }
    return nothing_;
}

void DownloadCache::note_played(int place) {
    Byte* own = std::find(order.begin(), order.end(), place);
    std::rotate(own, own + 1, order.end());
}

std::vector<Byte> DownloadCache::read(const Digest& content) {
    for (int place = 0; place < CacheFiles::count; ++place) {
        if (kept_[place].head.content != content) continue;
        std::vector<Byte> package(kept_[place].size());
        note_played(place);
        if (kept_[place].read(0, package)) return package;
    }
    return {};
}

/// An empty file that is large enough, else a new one, else the oldest that is large enough.
std::optional<int> DownloadCache::place_for(const Head& head) {
    const auto fits = [&](int place) { return files_->file(place).size() >= head.size; };
    for (const int place : order) {
        if (kept_[place].head.id.empty() && fits(place)) return place;
    }
    for (const int place : order) {
        if (files_->file(place).size() != 0) continue;
        const std::uint32_t size = std::max(std::bit_ceil(head.size), smallest_file);
        files_->make(place, file_name(place).view(), size);
        if (fits(place)) return place;
    }
    const Byte* oldest = std::find_if(order.begin(), order.end(), fits);
    return oldest != order.end() ? std::optional<int>(*oldest) : std::nullopt;
}

bool DownloadCache::empty(int place) {
    kept_[place].head = {};
    return files_->write(place, 0, std::array<Byte, format::header_bytes>{});
}

void DownloadCache::keep(const Source& package) {
    const Head head = head_of(package);
    if (head.id.empty() || head.size > largest_file) return;
    std::vector<Byte> bytes(head.size);
    if (!package.read(0, bytes)) return;
    for (const int place : order) {
        if (kept_[place].head.id.view() == head.id.view() && !empty(place)) return;
    }
    const std::optional<int> place = place_for(head);
    if (!place || !empty(*place) ||
        !files_->write(*place, format::header_bytes, Bytes(bytes).subspan(format::header_bytes)) ||
        !files_->write(*place, 0, Bytes(bytes).first(format::header_bytes)))
        return;
    kept_[*place].file = &files_->file(*place);
    kept_[*place].head = head;
    note_played(*place);
}

}  // namespace ws
