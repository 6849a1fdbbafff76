#include "core/session/replay.hpp"

namespace ws {
namespace {

constexpr std::string_view magic = "WSRP";

Stick read_stick(ByteReader& reader) {
    return {static_cast<std::int8_t>(reader.u8()), static_cast<std::int8_t>(reader.u8())};
}

Screen read_screen(ByteReader& reader) {
    return {reader.i16(), reader.i16(), static_cast<ButtonStyle>(reader.u8())};
}

void write_screen(ByteWriter& writer, const Screen& screen) {
    writer.u16(screen.width);
    writer.u16(screen.height);
    writer.u8(static_cast<Byte>(screen.style));
}

Controls read_controls(ByteReader& reader) {
    return {reader.u16(),
            read_stick(reader),
            read_stick(reader),
            {reader.u8() != 0, reader.u8() != 0, reader.i16(), reader.i16()},
            static_cast<char>(reader.u8() & 0x7f),
            read_screen(reader)};
}

void write_controls(ByteWriter& writer, const Controls& controls) {
    writer.u16(controls.buttons);
    for (const std::int8_t axis : {controls.move.x, controls.move.y, controls.look.x, controls.look.y})
        writer.u8(static_cast<Byte>(axis));
    for (const bool flag : {controls.pointer.present, controls.pointer.down}) writer.u8(flag ? 1 : 0);
    writer.u16(controls.pointer.x);
    writer.u16(controls.pointer.y);
    writer.u8(static_cast<Byte>(controls.typed));
    write_screen(writer, controls.screen);
}

}  // namespace

void write_replay_header(ByteWriter& writer, const ReplayHeader& header) {
    writer.bytes(as_bytes(magic));
    writer.u16(replay_format_version);
    writer.short_text(header.engine);
    writer.bytes(header.content);
    writer.u32(header.seed);
    writer.u8(header.players);
    writer.u32(header.ticks);
    write_screen(writer, header.screen);
}

void write_replay_tick(ByteWriter& writer, const ReplayTick& before, const ReplayTick& tick) {
    unsigned changed = 0;
    for (int seat = 0; seat < limits::players; ++seat) {
        if (tick.controls[seat] != before.controls[seat]) changed |= 1U << seat;
    }
    writer.u16(changed);
    for (int seat = 0; seat < limits::players; ++seat) {
        if ((changed >> seat & 1) != 0) write_controls(writer, tick.controls[seat]);
    }
    writer.u32(tick.hash);
}

bool ReplayReader::open(Bytes bytes, std::string_view file_name, Reporter& reporter) {
    reader_ = ByteReader(bytes);
    if (as_text(reader_.bytes(magic.size())) != magic) {
        return reporter.error(ProblemId::bad_replay, file_name,
                              {"this is not a replay; make one with --record"});
    }
    if (const int format = reader_.u16(); format > replay_format_version) {
        return reporter.error(ProblemId::update_required, file_name,
                              {"update required: it has replay format ", format,
                               ", and this workshop64 reads ", replay_format_version});
    }
    header_.engine = reader_.short_text();
    const Bytes content = reader_.bytes(header_.content.size());
    std::copy(content.begin(), content.end(), header_.content.begin());
    header_.seed = reader_.u32();
    header_.players = reader_.u8();
    header_.ticks = reader_.i32();
    header_.screen = read_screen(reader_);

    const ByteReader first_tick = reader_;
    for (Tick tick = 0; tick < header_.ticks && !reader_.failed(); ++tick) next();
    if (reader_.failed())
        return reporter.error(ProblemId::bad_replay, file_name, {"the replay is cut short"});
    if (!reader_.rest().empty() || header_.ticks < 0 || header_.players < 1 ||
        header_.players > limits::players) {
        return reporter.error(ProblemId::bad_replay, file_name, {"the replay is damaged"});
    }
    reader_ = first_tick;
    tick_ = {};
    return true;
}

const ReplayTick& ReplayReader::next() {
    const unsigned changed = reader_.u16();
    for (int seat = 0; seat < limits::players; ++seat) {
        if ((changed >> seat & 1) != 0) tick_.controls[seat] = read_controls(reader_);
    }
    tick_.hash = reader_.u32();
    return tick_;
}

}  // namespace ws
