#include "formats/ydoc/store.hpp"

#include <algorithm>
#include <cstring>
#include <random>

namespace ws::ydoc {
namespace {

/// An item of several values or characters holds no more, so that splitting one is cheap.
constexpr std::size_t most_item_bytes = 512;
constexpr std::size_t most_shared_bytes = 96;

std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
    const auto product = static_cast<__uint128_t>(a) * b;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

std::uint32_t hash_of(std::string_view text) {
    static const std::uint64_t secret = [] {
        std::random_device device;
        return std::uint64_t{device()} << 32 | device();
    }();
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    std::uint64_t state = mix(secret ^ text.size(), golden_ratio);
    for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, text.data(), sizeof word);
        state = mix(state ^ word, golden_ratio) + secret;
    }
    std::uint64_t tail = 0;
    for (const std::uint8_t letter : bytes_of(text)) tail = tail << 8 | letter;
    return static_cast<std::uint32_t>(mix(mix(state ^ tail, golden_ratio), golden_ratio));
}

void attach(Item& item, Item* left) {
    Chain& chain = *item.chain;
    Item*& from_left = left != nullptr ? left->right : chain.first;
    item.left = left;
    item.right = from_left;
    from_left = &item;
    (item.right != nullptr ? item.right->left : chain.last) = &item;
}

std::shared_ptr<const Content> share(Bytes bytes, Branch* branch = nullptr) {
    return std::make_shared<const Content>(Content{std::move(bytes), branch});
}

}  // namespace

Chain* KeyIndex::find(std::string_view key) const {
    if (buckets_.empty()) return nullptr;
    const std::uint32_t hash = hash_of(key);
    for (std::size_t at = hash;; ++at) {
        const Bucket bucket = buckets_[at & (buckets_.size() - 1)];
        if (bucket.number == 0) return nullptr;
        if (bucket.hash == hash && chains_[bucket.number - 1]->key == key) return chains_[bucket.number - 1];
    }
}

void KeyIndex::add(Chain& chain) {
    chains_.push_back(&chain);
    if (chains_.size() * 4 > buckets_.size() * 3) {
        std::vector<Bucket> old(std::max<std::size_t>(4, buckets_.size() * 2));
        old.swap(buckets_);
        for (const Bucket bucket : old)
            if (bucket.number != 0) place(bucket);
    }
    place({hash_of(chain.key), static_cast<std::uint32_t>(chains_.size())});
}

void KeyIndex::prefetch(std::string_view key) const {
    if (!buckets_.empty()) __builtin_prefetch(&buckets_[hash_of(key) & (buckets_.size() - 1)]);
}

void KeyIndex::place(Bucket bucket) {
    const std::size_t mask = buckets_.size() - 1;
    std::size_t at = bucket.hash & mask;
    while (buckets_[at].number != 0) at = (at + 1) & mask;
    buckets_[at] = bucket;
}

void Timeline::append(Item& item) {
    if (pages_.empty() || pages_.back().size() >= page_size) {
        pages_.emplace_back().reserve(starts_.empty() ? 1 : page_size);
        starts_.push_back(item.id.clock);
    }
    pages_.back().push_back({item.id.clock, &item});
    end_ = item.end();
}

void Timeline::insert(Item& item) {
    const auto [page, index] = locate(item.id.clock);
    std::vector<Entry>& entries = pages_[page];
    entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(index) + 1, {item.id.clock, &item});
    if (entries.size() < 2 * page_size) return;
    std::vector<Entry> half(entries.begin() + page_size, entries.end());
    entries.resize(page_size);
    const auto next = static_cast<std::ptrdiff_t>(page) + 1;
    starts_.insert(starts_.begin() + next, half[0].clock);
    pages_.insert(pages_.begin() + next, std::move(half));
}

// An item takes at least one clock, and in a map seldom more, so these two guesses are usually right.

std::size_t Timeline::page_of(Clock clock) const {
    const std::size_t page = std::min(clock / page_size, starts_.size() - 1);
    if (starts_[page] <= clock && (page + 1 == starts_.size() || starts_[page + 1] > clock)) return page;
    return std::upper_bound(starts_.begin(), starts_.end(), clock) - starts_.begin() - 1;
}

std::size_t Timeline::furthest_in(std::size_t page, Clock clock) const {
    return std::min<std::size_t>(clock - starts_[page], pages_[page].size() - 1);
}

void Timeline::prefetch(Clock clock) const {
    const std::size_t page = page_of(clock);
    __builtin_prefetch(&pages_[page][furthest_in(page, clock)]);
}

std::pair<std::size_t, std::size_t> Timeline::locate(Clock clock) const {
    const std::size_t page = page_of(clock);
    const std::vector<Entry>& entries = pages_[page];
    const std::size_t furthest = furthest_in(page, clock);
    if (entries[furthest].clock <= clock) return {page, furthest};
    const auto after = std::partition_point(entries.begin(), entries.end(),
                                            [&](const Entry& entry) { return entry.clock <= clock; });
    return {page, after - entries.begin() - 1};
}

Item& Timeline::at(Clock clock) const {
    const auto [page, index] = locate(clock);
    return *pages_[page][index].item;
}

std::uint32_t Store::index_of(ClientId client) {
    const auto [found, is_new] = indices_.try_emplace(client, static_cast<std::uint32_t>(clients_.size()));
    if (is_new) clients_.emplace_back(client, Timeline());
    return found->second;
}

Id Store::id_of(const std::optional<WireId>& id) {
    return id ? Id{index_of(id->client), id->clock} : Id{};
}

Branch& Store::root(std::string_view name) {
    if (const auto found = roots_.find(name); found != roots_.end()) return *found->second;
    Branch& branch = branches_.add();
    branch.list.owner = &branch;
    branch.root = roots_.emplace(name, &branch).first->first;
    return branch;
}

Chain& Store::chain(Branch& branch, std::string_view key) {
    if (Chain* found = branch.keys.find(key)) return *found;
    Chain& added = chains_.add();
    added.owner = &branch;
    added.key = key;
    branch.keys.add(added);
    return added;
}

Item& Store::split(Item& item, Clock clock) {
    Item& rest = items_.add() = item;
    item.length = clock - item.id.clock;
    rest.id.clock = clock;
    rest.length -= item.length;
    rest.origin = item.last_id();
    if (item.is_live()) {
        auto [front, back] = cut_content(item.kind, item.content->bytes, item.length);
        item.content = share(std::move(front));
        rest.content = share(std::move(back));
    }
    if (item.chain != nullptr) attach(rest, &item);
    clients_[item.id.client].second.insert(rest);
    return rest;
}

Item& Store::starting_at(Id id) {
    Item& item = at(id);
    return item.id == id ? item : split(item, id.clock);
}

Item& Store::ending_at(Id id) {
    Item& item = at(id);
    if (item.last_id() != id) split(item, id.clock + 1);
    return item;
}

/// Null if the struct's place has been collected.
Chain* Store::chain_for(const Struct& piece, const Item* left, const Item* right) {
    if (piece.kind == Kind::collected || (right != nullptr && right->chain == nullptr)) return nullptr;
    if (left != nullptr) return left->chain;
    if (right != nullptr) return right->chain;
    Branch* branch = nullptr;
    if (!piece.parent)
        branch = &root(piece.root);
    else if (const Item& parent = at(id_of(piece.parent)); parent.is_live())
        branch = parent.content->branch;
    if (branch == nullptr) return nullptr;
    return piece.has_key ? &chain(*branch, piece.key) : &branch->list;
}

// Whatever lies between an item's origins was inserted without knowing of it. Every peer orders them alike:
// of those with one origin the lower client goes first, and nothing comes between an item and what grew from
// it.
bool Store::pass_rivals(const Item& item, Item*& left, const Item* right, std::size_t& credit) const {
    std::map<const Item*, std::size_t> seen;  // To their order.
    std::size_t passed = 0;
    for (Item* rival = left != nullptr ? left->right : item.chain->first; rival != nullptr && rival != right;
         rival = rival->right) {
        if (credit == 0) return false;
        --credit;
        bool goes_first = false;
        if (rival->origin == item.origin) {
            goes_first = client_at(rival->id.client) < client_at(item.id.client);
            if (!goes_first && rival->right_origin == item.right_origin) break;
        } else {
            const auto source = rival->origin ? seen.find(&at(rival->origin)) : seen.end();
            if (source == seen.end()) break;
            goes_first = source->second < passed;
        }
        seen.emplace(rival, seen.size());
        if (goes_first) {
            left = rival;
            passed = seen.size();
        }
    }
    return true;
}

Id Store::find(const std::optional<WireId>& id) const {
    const auto client = id ? indices_.find(id->client) : indices_.end();
    return client != indices_.end() && id->clock < timeline(client->second).end()
               ? Id{client->second, id->clock}
               : Id{};
}

/// Each pass follows the pointers that the one before has asked for.
void Store::prefetch(std::span<const Struct> pieces) const {
    std::array<Id, largest_batch> ids;
    std::array<const Item*, largest_batch> origins{};
    std::size_t count = 0;
    for (const Struct& piece : pieces) {
        if (const Id origin = find(piece.origin)) {
            timeline(origin.client).prefetch(origin.clock);
            ids[count++] = origin;
        } else if (const auto found = roots_.find(piece.root); found != roots_.end()) {
            found->second->keys.prefetch(piece.key);
        }
    }
    for (std::size_t index = 0; index < count; ++index) {
        origins[index] = &at(ids[index]);
        __builtin_prefetch(origins[index]);
        __builtin_prefetch(&origins[index]->content);
    }
    for (std::size_t index = 0; index < count; ++index) __builtin_prefetch(origins[index]->chain);
}

bool Store::integrate(const Struct& piece, std::size_t& credit) {
    Item model{id_of(piece.id), id_of(piece.origin), id_of(piece.right_origin)};
    const Item* right = model.right_origin ? &starting_at(model.right_origin) : nullptr;
    Item* left = model.origin ? &ending_at(model.origin) : nullptr;
    model.chain = chain_for(piece, left, right);
    if (model.chain != nullptr && !pass_rivals(model, left, right, credit)) return false;
    add(model, left, piece);
    return true;
}

Item& Store::insert(std::uint32_t client, Chain& chain, Item* left, Kind kind, ByteView content,
                    Clock length) {
    const Item* right = left != nullptr ? left->right : chain.first;
    const Item model{.id = {client, timeline(client).end()},
                     .origin = left != nullptr ? left->last_id() : Id{},
                     .right_origin = right != nullptr ? right->id : Id{},
                     .chain = &chain};
    return add(model, left, {.length = length, .kind = kind, .content = content});
}

/// The model has the ids and the chain, and the piece has the content.
Item& Store::add(const Item& model, Item* left, Struct piece) {
    if (journal != nullptr) {
        const Range range{client_at(model.id.client), model.id.clock, model.id.clock + piece.length};
        std::vector<Range>& added = journal->added;
        if (!added.empty() && added.back().client == range.client)
            added.back().end = range.end;
        else
            added.push_back(range);
    }
    if (model.chain == nullptr) {
        Item& item = items_.add() = {.id = model.id, .length = piece.length};
        clients_[item.id.client].second.append(item);
        return item;
    }
    for (Item next = model;;) {
        const Struct front = take_front(piece, most_item_bytes);
        next.length = front.length;
        next.kind = front.kind;
        if (left == nullptr || !lengthen(*left, next, front.content)) left = &link(next, left, front.content);
        if (piece.length == 0) return *left;
        next.origin = left->last_id();
        next.id.clock = left->end();
    }
}

/// So that typing does not make an item of each letter.
bool Store::lengthen(Item& left, const Item& model, ByteView content) {
    const bool continues = !model.chain->has_key() && left.is_live() && left.kind == model.kind &&
                           (left.kind == Kind::string || left.kind == Kind::any) &&
                           model.id == Id{left.id.client, left.end()} && model.origin == left.last_id() &&
                           model.right_origin == left.right_origin;
    if (!continues || left.content->bytes.size() + content.size() > most_item_bytes) return false;
    touch(*left.chain);
    Bytes joined = left.content->bytes;
    put_raw(joined, content);
    left.content = share(std::move(joined));
    left.length += model.length;
    left.chain->owner->width += model.length;
    clients_[left.id.client].second.lengthen_last(model.length);
    return true;
}

Item& Store::link(const Item& model, Item* left, ByteView content) {
    Item& item = items_.add() = model;
    Chain& chain = *item.chain;
    Branch& owner = *chain.owner;
    const bool is_last = left == chain.last;
    if (chain.has_key() && is_last && left != nullptr) remove(*left);
    if (item.kind != Kind::deleted && !owner.is_deleted && (is_last || !chain.has_key())) {
        touch(chain);
        item.content = content_for(item, content);
        if (chain.has_key())
            ++owner.live_keys;
        else
            owner.width += item.width();
    } else if (journal != nullptr) {
        journal->deleted.push_back({client_at(item.id.client), item.id.clock, item.end()});
    }
    attach(item, left);
    clients_[item.id.client].second.append(item);
    return item;
}

std::shared_ptr<const Content> Store::content_for(Item& item, ByteView bytes) {
    Branch* branch = nullptr;
    if (item.kind == Kind::container) {
        branch = &branches_.add();
        branch->shape = static_cast<Shape>(Reader(bytes).number());
        branch->depth = item.chain->owner->depth + 1;
        branch->item = &item;
        branch->root = item.chain->owner->root;
        branch->list.owner = branch;
    }
    if (branch != nullptr || bytes.size() > most_shared_bytes)
        return share({bytes.begin(), bytes.end()}, branch);
    std::shared_ptr<const Content>& recent = recent_[hash_of(text_of(bytes)) % recent_.size()];
    if (!recent || text_of(recent->bytes) != text_of(bytes)) recent = share({bytes.begin(), bytes.end()});
    return recent;
}

void Store::touch(Chain& chain) const {
    if (journal == nullptr || (!journal->touched.empty() && journal->touched.back().chain == &chain)) return;
    journal->touched.push_back({&chain, chain.value() != nullptr});
}

void Store::bury(Item& item, std::vector<Branch*>& orphans) {
    if (!item.is_live()) return;
    Chain& chain = *item.chain;
    touch(chain);
    if (journal != nullptr) {
        journal->deleted.push_back({client_at(item.id.client), item.id.clock, item.end()});
        journal->removed.push_back(item);
    }
    if (!chain.has_key())
        chain.owner->width -= item.width();
    else if (&item == chain.last)
        --chain.owner->live_keys;
    if (item.content->branch != nullptr) orphans.push_back(item.content->branch);
    item.content.reset();
}

void Store::remove(Item& item) {
    std::vector<Branch*> orphans;
    bury(item, orphans);
    while (!orphans.empty()) {
        Branch& branch = *orphans.back();
        orphans.pop_back();
        branch.is_deleted = true;
        for (Item* child = branch.list.first; child != nullptr; child = child->right) bury(*child, orphans);
        for (const Chain* chain : branch.keys.chains())
            if (chain->last != nullptr) bury(*chain->last, orphans);
    }
}

void Store::remove(Id from, Clock end) {
    while (from.clock < end) {
        Item* item = &at(from);
        if (item->is_live()) {
            if (item->id != from) item = &split(*item, from.clock);
            if (item->end() > end) split(*item, end);
            remove(*item);
        }
        from.clock = item->end();
    }
}

Struct Store::struct_of(const Item& item) const {
    const auto wire_id = [&](Id id) { return WireId{client_at(id.client), id.clock}; };
    Struct piece{.id = wire_id(item.id), .length = item.length};
    if (item.chain == nullptr || item.chain->owner->is_deleted) return piece;
    const Branch& owner = *item.chain->owner;
    piece.kind = item.is_live() ? item.kind : Kind::deleted;
    if (item.is_live()) piece.content = item.content->bytes;
    if (item.origin) piece.origin = wire_id(item.origin);
    if (item.right_origin) piece.right_origin = wire_id(item.right_origin);
    if (owner.item != nullptr) piece.parent = wire_id(owner.item->id);
    piece.root = owner.root;
    piece.has_key = item.chain->has_key();
    piece.key = item.chain->key;
    return piece;
}

}  // namespace ws::ydoc
