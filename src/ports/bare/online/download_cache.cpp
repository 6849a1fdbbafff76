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
    for (int place = 0; place < files; ++place) {
        Kept& kept = kept_[place];
        kept.file = card_->find_file(file_name(place).view()).value_or(fat::File());
        kept.head = head_of(kept.file);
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
    for (int place = 0; place < files; ++place) {
        if (kept_[place].head.content != content) continue;
        std::vector<Byte> package(kept_[place].size());
        note_played(place);
        if (kept_[place].read(0, package)) return package;
    }
    return {};
}

/// An empty file that is large enough, else a new one, else the oldest that is large enough.
std::optional<int> DownloadCache::place_for(const Head& head) {
    const auto fits = [&](int place) { return kept_[place].file.size() >= head.size; };
    for (const int place : order) {
        if (kept_[place].head.id.empty() && fits(place)) return place;
    }
    for (const int place : order) {
        if (kept_[place].file.size() != 0) continue;
        const std::uint32_t size = std::max(std::bit_ceil(head.size), smallest_file);
        kept_[place].file = card_->make_file(file_name(place).view(), size).value_or(fat::File());
        if (fits(place)) return place;
    }
    const Byte* oldest = std::find_if(order.begin(), order.end(), fits);
    return oldest != order.end() ? std::optional<int>(*oldest) : std::nullopt;
}

void DownloadCache::keep(const Source& package) {
    const Head head = head_of(package);
    if (head.id.empty() || head.size > largest_file) return;
    std::vector<Byte> bytes(head.size);
    if (!package.read(0, bytes)) return;
    const auto empty = [](Kept& kept) {
        kept.head = {};
        return kept.file.write(0, std::array<Byte, format::header_bytes>{});
    };
    for (Kept& kept : kept_) {
        if (kept.head.id.view() == head.id.view() && !empty(kept)) return;
    }
    const std::optional<int> place = place_for(head);
    if (!place) return;
    Kept& kept = kept_[*place];
    if (!empty(kept) || !kept.file.write(format::header_bytes, Bytes(bytes).subspan(format::header_bytes)) ||
        !kept.file.write(0, Bytes(bytes).first(format::header_bytes)))
        return;
    kept.head = head;
    note_played(*place);
}

}  // namespace ws
