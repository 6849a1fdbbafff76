#include "delivery/download.hpp"

#include <algorithm>

#include "core/base/byte_stream.hpp"
#include "core/base/reporters.hpp"
#include "core/package/format.hpp"

namespace ws {
namespace {

constexpr std::size_t index_size_offset = 112;  // In a package's header. The file's size follows it.

}  // namespace

Download::Download(std::string game, BlobId head, Courier& courier)
    : game_(std::move(game)), courier_(&courier), head_{std::move(head), State::missing, true} {
    ask_for_more();
}

bool Download::lay_out(Bytes head, Reporter& reporter) {
    const auto damaged = [&] {
        return reporter.error(ProblemId::damaged_package, game_, {"is damaged: its head is not a package's"});
    };
    ByteReader sizes(head);
    sizes.bytes(index_size_offset);
    const std::uint32_t index_size = sizes.u32();
    const std::uint32_t file_size = sizes.u32();
    if (file_size > limits::package_bytes || index_size > file_size) return damaged();
    if (file_size > courier_->largest_package())
        return reporter.error(ProblemId::file_too_large, game_, {"is too large to download to this console"});

    ByteReader rest(head);
    const Bytes start = rest.bytes(format::header_bytes + index_size);
    bytes_.assign(start.begin(), start.end());
    bytes_.resize(file_size);
    index_memory_.resize(Package::most_memory);
    Arena arena(index_memory_);
    if (!index_.open(*this, game_, arena, reporter)) return false;

    for (const Entry& entry : index_.entries()) {
        if (entry.compressed) return damaged();
        if (!is_in_head(entry)) continue;
        const Bytes blob = rest.bytes(entry.size);
        std::copy(blob.begin(), blob.end(), bytes_.data() + entry.offset);
    }
    if (rest.failed() || !rest.rest().empty()) return damaged();
    for (const Entry& entry : index_.entries()) {
        if (!is_in_head(entry) && entry.stored_size > 0)
            parts_.try_emplace(entry.offset, Part{{to_hex(entry.hash), entry.size}});
    }
    return true;
}

bool Download::receive_head(Bytes file) {
    if (head_.id.size > courier_->largest_package()) return false;
    std::vector<Byte> head(head_.id.size);
    if (!unpack_blob(head_.id.name, file, head)) return false;
    Cause cause;
    head_.state = lay_out(head, cause) ? State::here : State::failed;
    if (!has_head()) failure_ = cause.first;
    return true;
}

bool Download::receive(std::string_view name, Bytes file) {
    if (!has_head()) return name != head_.id.name || receive_head(file);
    for (auto& [offset, part] : parts_) {
        if (part.id.name != name || part.state == State::here) continue;
        if (!unpack_blob(name, file, Block(bytes_).subspan(offset, part.id.size))) return false;
        part.state = State::here;
    }
    ask_for_more();
    return true;
}

void Download::fail(std::string_view name, std::string_view cause) {
    const auto give_up = [&](Part& part) {
        if (part.id.name != name || part.state != State::asked) return;
        part.state = State::failed;
        if (part.is_urgent)
            failure_ = Problem{ProblemId::unreadable_file,
                               {std::string_view(game_)},
                               {"The download has failed: ", cause, "."}};
    };
    give_up(head_);
    for (auto& [offset, part] : parts_) give_up(part);
    ask_for_more();
}

void Download::retry() {
    failure_.reset();
    if (head_.state == State::failed) head_.state = State::missing;
    for (auto& [offset, part] : parts_) {
        if (part.state == State::failed) part.state = State::missing;
    }
    ask_for_more();
}

void Download::put_first(EntryId scene) {
    if (std::exchange(first_, scene) == scene) return;
    for (auto& [offset, part] : parts_) part.is_urgent = false;
    for (std::size_t place = 0; place < index_.entries().size(); ++place) {
        const Entry& entry = index_.entries()[place];
        const auto found = parts_.find(entry.offset);
        if (found != parts_.end() && index_.scene_needs(scene, static_cast<EntryId>(place)))
            found->second.is_urgent = true;
    }
    retry();
}

void Download::ask_for_more() {
    const auto ask = [this](Part& part) {
        part.state = State::asked;
        courier_->ask(game_, part.id.name);
    };
    /// Returns how many of them are then on their way.
    const auto fill = [&](bool urgent, int most) {
        auto asked = std::count_if(parts_.begin(), parts_.end(), [&](const auto& each) {
            return each.second.is_urgent == urgent && each.second.state == State::asked;
        });
        for (auto& [offset, part] : parts_) {
            if (asked >= most || part.is_urgent != urgent || part.state != State::missing) continue;
            ask(part);
            ++asked;
        }
        return asked;
    };
    if (head_.state == State::missing) ask(head_);
    if (first_ == EntryId::none || failure_) return;
    if (fill(true, most_urgent) == 0) fill(false, most_in_background);
}

bool Download::is_complete() const {
    return has_head() && std::all_of(parts_.begin(), parts_.end(),
                                     [](const auto& each) { return each.second.state == State::here; });
}

Fraction Download::arrived() const {
    if (first_ == EntryId::none) return 0;
    Wide here = head_.id.size;
    Wide wanted = here;
    for (const auto& [offset, part] : parts_) {
        if (!part.is_urgent) continue;
        wanted += part.id.size;
        if (part.state == State::here) here += part.id.size;
    }
    return here == wanted ? whole : static_cast<Fraction>(here * whole / wanted);
}

bool Download::has_arrived(std::uint32_t offset, std::uint32_t size) const {
    const auto found = parts_.find(offset);
    return size == 0 || found == parts_.end() || found->second.state == State::here;
}

bool Download::read(std::uint32_t offset, Block into) const {
    if (has_arrived(offset, static_cast<std::uint32_t>(into.size())))
        return MemorySource(bytes_).read(offset, into);
    const std::string& name = parts_.at(offset).id.name;
    return unpack_blob(name, courier_->fetch_now(name), into);
}

}  // namespace ws
