#include "formats/ydoc/inbox.hpp"

#include <algorithm>

namespace ws::ydoc {

Inbox::Queue& Inbox::queue(std::uint32_t client) {
    if (client >= queues_.size()) queues_.resize(client + 1);
    if (!queues_[client]) queues_[client] = std::make_unique<Queue>();
    return *queues_[client];
}

bool Inbox::expects(std::uint32_t client) const {
    const Queue* own = client < queues_.size() ? queues_[client].get() : nullptr;
    return own != nullptr && !(own->runs.empty() && own->deletions.empty() && own->dependants.empty());
}

std::size_t Inbox::size() const {
    if (is_empty()) return 0;
    std::size_t bytes = waiting_ * sizeof(Waiting);
    for (const auto& own : queues_) {
        if (!own) continue;
        for (const auto& [start, waiting] : own->runs) bytes += waiting.storage.size();
    }
    return bytes;
}

void Inbox::clear() {
    queues_.clear();
    postponed_.clear();
    waiting_ = 0;
}

void Inbox::receive(const Update& update, std::size_t size) {
    // Ordering n insertions at one place can take n² steps. This is enough for any one of them, and for far
    // more than people make. The rest waits for a later update's credit.
    credit_ = 100'000 + 4 * size + 2 * store_.item_count();
    ready_.swap(postponed_);
    for (const Run& run : update.runs) add(run);
    while (!ready_.empty()) {
        const std::uint32_t client = ready_.back();
        ready_.pop_back();
        advance(client);
        wake(client);
    }
    for (const Range& deletion : update.deletions) add(deletion);

    for (const Run& run : update.runs) {
        auto& runs = queue(store_.index_of(run.id.client)).runs;
        const auto found = runs.find(run.id.clock);
        if (found == runs.end() || !found->second.storage.empty()) continue;
        put_raw(found->second.storage, found->second.run.bytes);
        found->second.run.bytes = found->second.storage;
    }
}

void Inbox::add(const Run& run) {
    const std::uint32_t client = store_.index_of(run.id.client);
    if (run.end <= store_.timeline(client).end()) return;
    auto& runs = queue(client).runs;
    const auto after = runs.upper_bound(run.id.clock);
    if (after != runs.begin() && std::prev(after)->second.run.end >= run.end) return;
    if (runs.insert_or_assign(run.id.clock, Waiting{run}).second) ++waiting_;
    schedule(client);
}

void Inbox::add(const Range& deletion) {
    const std::uint32_t client = store_.index_of(deletion.client);
    const Clock known = store_.timeline(client).end();
    store_.remove({client, deletion.clock}, std::min(deletion.end, known));
    if (deletion.end <= known) return;

    auto& deletions = queue(client).deletions;
    Clock start = std::max(deletion.clock, known);
    Clock end = deletion.end;
    auto next = deletions.upper_bound(start);
    if (next != deletions.begin() && std::prev(next)->second >= start) start = (--next)->first;
    for (; next != deletions.end() && next->first <= end; next = deletions.erase(next), --waiting_)
        end = std::max(end, next->second);
    deletions.emplace_hint(next, start, end);
    ++waiting_;
}

void Inbox::schedule(std::uint32_t client) {
    if (!queue(client).is_scheduled) ready_.push_back(client);
    queue(client).is_scheduled = true;
}

void Inbox::advance(std::uint32_t client) {
    Queue& own = queue(client);
    for (; !own.runs.empty(); own.runs.erase(own.runs.begin()), --waiting_) {
        Run& run = own.runs.begin()->second.run;
        if (run.id.clock > store_.timeline(client).end()) break;
        if (!advance(client, run)) return;
    }
    own.is_scheduled = false;
}

/// Returns whether it reached the end. Batches start small, since what follows a struct that must wait is
/// read again.
bool Inbox::advance(std::uint32_t client, Run& run) {
    for (std::size_t size = 1; store_.timeline(client).end() < run.end;
         size = std::min(2 * size, Store::largest_batch)) {
        batch_.clear();
        rests_.clear();
        for (Run rest = run; batch_.size() < size && !rest.bytes.empty();) {
            batch_.push_back(take_struct(rest));
            rests_.push_back(rest);
        }
        if (size > 1) store_.prefetch(batch_);
        for (std::size_t index = 0; index < batch_.size(); ++index) {
            if (!admit(client, batch_[index])) return false;
            run = rests_[index];
        }
    }
    return true;
}

/// Returns whether all of it is in the store now.
bool Inbox::admit(std::uint32_t client, Struct& piece) {
    const Clock known = store_.timeline(client).end();
    if (piece.end() <= known) return true;
    Bytes storage;
    trim(piece, known, storage);
    if (waits_for(piece.origin, client) || waits_for(piece.right_origin, client) ||
        waits_for(piece.parent, client))
        return false;
    if (store_.integrate(piece, credit_)) return true;
    postponed_.push_back(client);
    return false;
}

bool Inbox::waits_for(const std::optional<WireId>& id, std::uint32_t client) {
    if (!id) return false;
    const std::uint32_t other = store_.index_of(id->client);
    if (id->clock < store_.timeline(other).end()) return false;
    queue(other).dependants.emplace(id->clock, client);
    return true;
}

/// Lets go what waited for this client's new clocks.
void Inbox::wake(std::uint32_t client) {
    Queue& own = queue(client);
    const Clock known = store_.timeline(client).end();
    for (; !own.dependants.empty() && own.dependants.begin()->first < known;
         own.dependants.erase(own.dependants.begin()))
        ready_.push_back(own.dependants.begin()->second);
    while (!own.deletions.empty() && own.deletions.begin()->first < known) {
        const auto [start, end] = *own.deletions.begin();
        own.deletions.erase(own.deletions.begin());
        --waiting_;
        add(Range{store_.client_at(client), start, end});
    }
}

void Inbox::write_waiting(UpdateWriter& writer, std::uint32_t client, Clock from) const {
    Bytes storage;
    for (const auto& [start, waiting] : queues_[client]->runs) {
        for (Run run = waiting.run; from < run.end;) {
            Struct piece = take_struct(run);
            if (piece.end() <= from) continue;
            trim(piece, from, storage);
            writer.add(piece);
            from = piece.end();
        }
    }
}

Bytes Inbox::encode(const StateVector& known) const {
    UpdateWriter writer;
    std::vector<Range> deletions;
    Bytes storage;
    for (const auto& entry : store_.clients()) {
        const ClientId id = entry.first;
        const std::uint32_t client = entry.second;
        const Clock from = known.contains(id) ? known.at(id) : 0;
        // A state vector does not tell which deletions are known, so all are sent.
        store_.timeline(client).each_from(0, [&](const Item& item) {
            if (!item.is_live()) deletions.push_back({id, item.id.clock, item.end()});
            if (item.end() <= from) return;
            Struct piece = store_.struct_of(item);
            trim(piece, from, storage);
            writer.add(piece);
        });
        if (client >= queues_.size() || !queues_[client]) continue;
        write_waiting(writer, client, std::max(from, store_.timeline(client).end()));
        for (const auto& [start, end] : queues_[client]->deletions) deletions.push_back({id, start, end});
    }
    return writer.finish(std::move(deletions));
}

}  // namespace ws::ydoc
