#include "fuzz/edit_writer.hpp"

#include "core/net/layouts.hpp"

namespace ws::fuzz {
namespace {

int value_between(int lowest, int highest, Byte pick) {
    constexpr int small_picks = 64;
    const Wide span = Wide{highest} - lowest;
    if (pick < small_picks) return std::clamp(pick - small_picks / 8, lowest, highest);
    if (pick < 2 * small_picks) return static_cast<int>(lowest + span * (pick - small_picks) / small_picks);
    return pick % 2 == 0 ? lowest : highest;
}

/// Each pair changes a run of one to four cells, so that a whole vector can go to its end.
template <typename Layout, typename Record>
void write_picks(ByteWriter& writer, Layout layout, const Record& record, ByteReader picks) {
    const Cells before = row_of(layout, record);
    Cells changed = before;
    while (!picks.rest().empty()) {
        const int run = picks.u8();
        const Byte pick = picks.u8();
        const int first = run / 4 % before.size;
        int cell = 0;
        auto change = [&](auto /*member*/, int lowest, int highest) {
            if (pick != 0 && cell >= first && cell <= first + run % 4)
                changed.cells.at(cell) = value_between(lowest, highest, pick);
            ++cell;
        };
        layout(change, record);
    }
    write_change(writer, before, changed);
}

/// The place after the last is a new item's.
template <typename Item, int Capacity>
Item item_at(const FixedVector<Item, Capacity>& list, int place) {
    return place < list.size() ? list[place] : Item{};
}

void write_body(ByteWriter& writer, const Replica& replica, Edit edit, int place, Bytes picks) {
    const auto change = [&](auto layout, const auto& record) {
        write_picks(writer, layout, record, ByteReader(picks));
    };
    const Scene& scene = replica.scene;
    const Player& player = replica.world.players[place % replica.world.players.size()];
    const Slot part = scene.used_nodes.has(place) ? scene.nodes[place].part : no_slot;
    switch (edit) {
    case Edit::command: return change(layout::command, replica.commands.at(place));
    case Edit::body: return change(layout::body, player.character);
    case Edit::standing: return change(layout::standing, layout::standing_of(player));
    case Edit::card: return change(layout::card, replica.cards.at(place));
    case Edit::node: return change(layout::node, scene.nodes[place]);
    case Edit::tween: return change(layout::tween, item_at(scene.tweens, place));
    case Edit::posing: return change(layout::posing, item_at(scene.posings, place));
    case Edit::figure: return change(layout::figure, item_at(scene.figures, place));
    case Edit::part:
        if (part != no_slot)
            change(layout::piece, layout::Piece{scene.parts[part], scene.shifting.has(part)});
        return;
    default: return writer.bytes(picks);
    }
}

}  // namespace

Blob write_edit(Replica& replica, Bytes recipe) {
    constexpr int kinds = static_cast<int>(Edit::count);
    constexpr int places = 16;
    ByteReader fields(recipe);
    const int kind = fields.u8() % kinds;
    const int place = fields.u8() % places;
    std::array<Byte, 256> room{};
    ByteWriter writer(room);
    write_varint(writer, place * kinds + kind);
    write_body(writer, replica, static_cast<Edit>(kind), place, fields.rest());
    ByteReader reader(writer.written());
    if (!apply_edit(replica, reader) || reader.failed()) return {};
    return blob_of(writer.written().first(writer.written().size() - reader.rest().size()));
}

}  // namespace ws::fuzz
