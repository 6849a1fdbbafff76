// Transactions, their events, and updates in and out.

#include <random>
#include <set>

#include "formats/ydoc/state.hpp"

namespace ws::ydoc {
namespace {

std::uint32_t unused_client(Store& store) {
    std::random_device device;
    ClientId client = device();
    while (store.clients().contains(client)) client = device();
    return store.index_of(client);
}

std::vector<Change> changes_of(DocumentState& state, const Journal& journal) {
    std::vector<Change> changes;
    std::set<const Chain*> seen;
    for (const auto [chain, had_value] : journal.touched) {
        if (chain->owner->is_deleted || !seen.insert(chain).second) continue;
        Change change{{&state, chain->owner}, chain->key, Change::Action::spliced};
        if (chain->has_key()) {
            if (chain->value() != nullptr)
                change.action = had_value ? Change::Action::replaced : Change::Action::added;
            else if (had_value)
                change.action = Change::Action::erased;
            else
                continue;
        }
        changes.push_back(change);
    }
    return changes;
}

Bytes update_of(const Store& store, Journal& journal) {
    UpdateWriter writer;
    Bytes storage;
    normalise(journal.added);
    for (const Range& range : journal.added) {
        store.timeline(store.clients().at(range.client)).each_from(range.clock, [&](const Item& item) {
            Struct piece = store.struct_of(item);
            trim(piece, range.clock, storage);
            writer.add(piece);
        });
    }
    return writer.finish(std::move(journal.deleted));
}

/// An observer that throws loses no later event: those wait for the next call.
void announce(DocumentState& state) {
    if (state.is_announcing) return;
    state.is_announcing = true;
    try {
        while (!state.unannounced.empty()) {
            const Event event = std::move(state.unannounced.front());
            state.unannounced.erase(state.unannounced.begin());
            state.observers.call(event);
        }
    } catch (...) {
        state.is_announcing = false;
        throw;
    }
    state.is_announcing = false;
}

void commit(DocumentState& state, Journal& journal, Origin origin, bool is_local) {
    state.is_in_transaction = false;
    state.store.journal = nullptr;
    if (journal.added.empty() && journal.deleted.empty()) return;
    if (is_local) state.histories.call(journal, origin);
    if (!state.observers.any()) return;
    state.unannounced.push_back(
        {origin, is_local, changes_of(state, journal), update_of(state.store, journal)});
    announce(state);
}

void receive(DocumentState& state, const Update& update, std::size_t size, Origin origin) {
    if (state.is_in_transaction) throw std::logic_error("an update cannot be applied inside a transaction");
    const auto edit = [&] {
        const Clock made = state.store.timeline(state.self).end();
        state.inbox.receive(update, size);
        if (state.store.timeline(state.self).end() != made || state.inbox.expects(state.self))
            state.self = unused_client(state.store);
    };
    state.transact(std::ref(edit), origin, false);
}

Branch& checked_root(Store& store, std::string_view name) {
    utf16_length(name);
    return store.root(name);
}

}  // namespace

void DocumentState::transact(const std::function<void()>& edit, Origin origin, bool is_local) {
    if (is_in_transaction) return edit();
    Journal journal;
    is_in_transaction = true;
    if (is_local || observers.any()) store.journal = &journal;
    try {
        edit();
    } catch (...) {
        commit(*this, journal, origin, is_local);
        throw;
    }
    commit(*this, journal, origin, is_local);
}

Document::Document() : Document(std::random_device()()) {}

Document::Document(ClientId client) : state_(std::make_unique<DocumentState>()) {
    if (client >> 53 != 0) refuse("a client id has more than 53 bits");
    state_->self = state_->store.index_of(client);
}

Document::Document(Document&& other) noexcept = default;
Document& Document::operator=(Document&& other) noexcept = default;
Document::~Document() = default;

ClientId Document::client() const {
    return state_->store.client_at(state_->self);
}

Map Document::map(std::string_view name) {
    return {state_.get(), &checked_root(state_->store, name)};
}

Array Document::array(std::string_view name) {
    return map(name).as_array();
}

Text Document::text(std::string_view name) {
    return map(name).as_text();
}

std::vector<std::string_view> Document::roots() const {
    std::vector<std::string_view> names;
    for (const auto& [name, branch] : state_->store.roots())
        if (branch->width > 0 || branch->live_keys > 0) names.emplace_back(name);
    return names;
}

void Document::transact(const std::function<void()>& edit, Origin origin) {
    state_->transact(edit, origin);
}

Subscription Document::observe(std::function<void(const Event&)> observer) {
    return state_->observers.add(std::move(observer));
}

void Document::apply(ByteView update, Origin origin) {
    Update incoming;
    incoming.read(update);
    receive(*state_, incoming, update.size(), origin);
}

void Document::apply_all(std::span<const ByteView> updates, Origin origin) {
    Update incoming;
    Bytes storage;
    incoming.read_all(updates, storage);
    receive(*state_, incoming, storage.size(), origin);
}

bool Document::has_pending() const {
    return !state_->inbox.is_empty();
}

std::size_t Document::pending_size() const {
    return state_->inbox.size();
}

void Document::drop_pending() {
    state_->inbox.clear();
}

Bytes Document::state_vector() const {
    const Store& store = state_->store;
    Bytes pairs;
    std::size_t count = 0;
    for (const auto& [id, index] : store.clients()) {
        const Clock end = store.timeline(index).end();
        if (end == 0) continue;
        put_number(pairs, id);
        put_number(pairs, end);
        ++count;
    }
    Bytes out;
    put_number(out, count);
    put_raw(out, pairs);
    return out;
}

bool Document::is_unrelated_to(ByteView state_vector) const {
    const Store& store = state_->store;
    Reader reader(state_vector);
    bool has_edits = false;
    for (auto left = reader.number(); left > 0; --left) {
        const auto own = store.clients().find(reader.number());
        if (read_clock(reader) == 0) continue;
        if (own != store.clients().end() && store.timeline(own->second).end() > 0) return false;
        has_edits = true;
    }
    return has_edits && store.item_count() > 0;
}

Bytes Document::encode() const {
    return state_->inbox.encode({});
}

Bytes Document::encode_since(ByteView state_vector) const {
    Reader reader(state_vector);
    StateVector known;
    for (auto left = reader.number(); left > 0; --left) {
        const ClientId id = reader.number();
        const Clock clock = read_clock(reader);
        if (state_->store.clients().contains(id)) known[id] = clock;
    }
    reader.expect_end();
    return state_->inbox.encode(known);
}

}  // namespace ws::ydoc
