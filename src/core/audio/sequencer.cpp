#include "core/audio/sequencer.hpp"

#include <utility>

namespace ws {

void Sequencer::start(const Song& song) {
    transport_ = {.speed = song.speed, .tempo = song.tempo};
    channels_.fill({});
    visits_.fill({});
    is_new_row_ = true;
    has_repeated_ = false;
}

void Sequencer::leave_row(const Song& song) {
    Transport& at = transport_;
    const auto row = static_cast<Byte>(at.row);
    Visit& visit = visits_[at.order];
    visit = visit.first > visit.last ? Visit{row, row}
                                     : Visit{std::min(visit.first, row), std::max(visit.last, row)};

    is_new_row_ = true;
    at.row = std::exchange(at.loops_back, false) ? at.next_row : at.row + 1;
    if (!at.next_order && at.row < row_count(song, at.order)) return;
    at.order = at.next_order.value_or(at.order + 1);
    if (at.order >= static_cast<int>(song.orders.size())) at.order = song.restart;
    at.row = at.next_row < row_count(song, at.order) ? at.next_row : 0;
    at.next_order.reset();
    at.next_row = 0;
    if (at.row >= visits_[at.order].first && at.row <= visits_[at.order].last) has_repeated_ = true;
}

int Sequencer::tick(const Song& song) {
    const std::span channels(channels_.data(), song.channels);
    for (Channel& channel : channels) channel.command.kind = VoiceCommand::Kind::tune;
    if (std::exchange(is_new_row_, false)) {
        const Row row = read_row(song, transport_.order, transport_.row);
        for (int place = 0; place < song.channels; ++place)
            begin_cell(channels[place], row[place], song, transport_);
    } else if (transport_.speed != 0) {
        for (Channel& channel : channels) continue_cell(channel, song, transport_);
    }
    for (Channel& channel : channels)
        channel.command.tone = next_tone(channel, song, transport_.global_volume);

    if (transport_.speed == 0) {
        has_repeated_ = true;
    } else if (++transport_.tick >= transport_.speed) {
        transport_.tick = 0;
        if (transport_.repeats == 0) {
            leave_row(song);
        } else {
            --transport_.repeats;
        }
    }
    return mix_rate * 5 / (2 * transport_.tempo);
}

}  // namespace ws
