#include "desktop/recording.hpp"

#include "core/base/version.hpp"
#include "pack/files.hpp"

namespace ws {

Recording::Recording(const Digest& content, const SessionOptions& options)
    : header_{engine_version, content, options.seed, options.seats, 0, options.screen} {}

void Recording::add(std::span<const Controls> controls, std::uint64_t hash) {
    ReplayTick tick{.hash = static_cast<std::uint32_t>(hash)};
    std::copy(controls.begin(), controls.end(), tick.controls.begin());
    std::array<Byte, largest_replay_record> record{};
    ByteWriter writer(record);
    write_replay_tick(writer, last_, tick);
    ticks_.insert(ticks_.end(), writer.written().begin(), writer.written().end());
    last_ = tick;
    ++header_.ticks;
}

bool Recording::save(const std::string& path, Reporter& reporter) const {
    std::vector<Byte> bytes(largest_replay_record + ticks_.size());
    ByteWriter writer(bytes);
    write_replay_header(writer, header_);
    writer.bytes(ticks_);
    return write_file(path, writer.written(), reporter);
}

}  // namespace ws
