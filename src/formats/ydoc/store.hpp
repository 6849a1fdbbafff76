#pragma once
// What a document is made of. Every insertion ever made is an item, which is found by its client and clock,
// and is linked into a chain. An array or a text is one chain. A map has a chain for each key, whose last
// item is the value. Deleting an item frees its content and keeps its place, which later insertions may name.
// Items, chains and branches never move, and last as long as the store.

#include <array>
#include <memory>

#include "formats/ydoc/update.hpp"

namespace ws::ydoc {

struct Branch;
struct Chain;

/// Half the size of a `WireId`: its client is an index into the store's.
struct Id {
    static constexpr std::uint32_t nobody = std::numeric_limits<std::uint32_t>::max();

    std::uint32_t client = nobody;
    Clock clock = 0;

    explicit operator bool() const { return client != nobody; }
    auto operator<=>(const Id&) const = default;
};

/// It never changes, so equal ones can be shared.
struct Content {
    Bytes bytes;
    Branch* branch = nullptr;
};

struct Item {
    Id id;
    Id origin;
    Id right_origin;
    Clock length = 0;
    Kind kind = Kind::collected;
    Item* left = nullptr;
    Item* right = nullptr;
    Chain* chain = nullptr;  ///< Null if it came as collected.
    std::shared_ptr<const Content> content;

    bool is_live() const { return content != nullptr; }
    Clock end() const { return id.clock + length; }
    Id last_id() const { return {id.client, end() - 1}; }

    /// How many indices it takes in an array or a text.
    Clock width() const { return is_live() && kind != Kind::format ? length : 0; }
};

struct Chain {
    Branch* owner = nullptr;
    Item* first = nullptr;
    Item* last = nullptr;
    std::string key;

    bool has_key() const;
    const Item* value() const { return last != nullptr && last->is_live() ? last : nullptr; }
};

/// A map's chains, hashed with a secret so that a peer cannot choose keys that collide.
class KeyIndex {
public:
    Chain* find(std::string_view key) const;
    void add(Chain& chain);
    void prefetch(std::string_view key) const;
    const std::vector<Chain*>& chains() const { return chains_; }

private:
    struct Bucket {
        std::uint32_t hash = 0;
        std::uint32_t number = 0;  ///< Of a chain, from 1.
    };
    void place(Bucket bucket);

    std::vector<Chain*> chains_;
    std::vector<Bucket> buckets_;
};

/// A shared type. Any may have both keys and a list, as an XML element does.
struct Branch {
    Shape shape = Shape::root;
    bool is_deleted = false;
    std::uint32_t depth = 0;
    Item* item = nullptr;  ///< What holds it, unless it is a root.
    std::string_view root;
    Chain list;
    std::size_t width = 0;
    KeyIndex keys;
    std::size_t live_keys = 0;
};

inline bool Chain::has_key() const {
    return this != &owner->list;
}

/// One client's items by clock, with no gaps. They are in pages, so that a split moves little.
class Timeline {
public:
    Clock end() const { return end_; }
    void append(Item& item);
    void insert(Item& item);
    void lengthen_last(Clock clocks) { end_ += clocks; }

    /// The clock is before `end`.
    Item& at(Clock clock) const;

    /// Starts fetching what `at` will most likely read.
    void prefetch(Clock clock) const;

    /// Visits the items that end after `clock`.
    void each_from(Clock clock, auto&& visit) const {
        if (clock >= end_) return;
        for (auto [page, index] = locate(clock); page < pages_.size(); ++page, index = 0)
            for (; index < pages_[page].size(); ++index) visit(*pages_[page][index].item);
    }

private:
    static constexpr std::size_t page_size = 256;
    struct Entry {
        Clock clock;
        Item* item;
    };
    std::size_t page_of(Clock clock) const;
    std::size_t furthest_in(std::size_t page, Clock clock) const;
    std::pair<std::size_t, std::size_t> locate(Clock clock) const;

    std::vector<std::vector<Entry>> pages_;
    std::vector<Clock> starts_;
    Clock end_ = 0;
};

/// Objects that never move, in blocks that grow.
template <class T>
class Pool {
public:
    T& add() {
        if (blocks_.empty() || blocks_.back().size() == blocks_.back().capacity())
            blocks_.emplace_back().reserve(std::min<std::size_t>(size_ + 8, 4096));
        ++size_;
        return blocks_.back().emplace_back();
    }
    std::size_t size() const { return size_; }

private:
    std::vector<std::vector<T>> blocks_;
    std::size_t size_ = 0;
};

/// What the open transaction has done.
struct Journal {
    struct Touch {
        Chain* chain;
        bool had_value;
    };

    std::vector<Range> added;
    std::vector<Range> deleted;
    std::vector<Item> removed;   ///< Copies, from just before their deletion.
    std::vector<Touch> touched;  ///< With repeats.
};

class Store {
public:
    using Indices = std::map<ClientId, std::uint32_t, std::greater<>>;  ///< In the order of the wire.

    /// Null while nobody wants to know.
    Journal* journal = nullptr;

    std::uint32_t index_of(ClientId client);
    ClientId client_at(std::uint32_t index) const { return clients_[index].first; }
    const Indices& clients() const { return indices_; }
    const Timeline& timeline(std::uint32_t client) const { return clients_[client].second; }
    Item& at(Id id) const { return timeline(id.client).at(id.clock); }
    std::size_t item_count() const { return items_.size(); }

    Branch& root(std::string_view name);
    const std::map<std::string, Branch*, std::less<>>& roots() const { return roots_; }
    Chain& chain(Branch& branch, std::string_view key);

    // These split an item if they must.
    Item& starting_at(Id id);
    Item& ending_at(Id id);

    /// Places a struct that is its client's next, and whose origins and parent are here. Passing a rival for
    /// its place costs a credit; if they run out, it does nothing and returns false.
    bool integrate(const Struct& piece, std::size_t& credit);

    /// Starts fetching what integrating these will read. In a large document, most of the time that a struct
    /// takes is spent waiting for memory, and this way the waits overlap.
    static constexpr std::size_t largest_batch = 64;
    void prefetch(std::span<const Struct> pieces) const;

    /// Makes a client's next item, right after `left` or else at the start. Returns the last piece of it.
    Item& insert(std::uint32_t client, Chain& chain, Item* left, Kind kind, ByteView content, Clock length);

    /// With all that is in it.
    void remove(Item& item);
    void remove(Id from, Clock end);

    Struct struct_of(const Item& item) const;

private:
    Id id_of(const std::optional<WireId>& id);
    Id find(const std::optional<WireId>& id) const;
    Item& split(Item& item, Clock clock);
    Chain* chain_for(const Struct& piece, const Item* left, const Item* right);
    bool pass_rivals(const Item& item, Item*& left, const Item* right, std::size_t& credit) const;
    Item& add(const Item& model, Item* left, Struct piece);
    Item& link(const Item& model, Item* left, ByteView content);
    bool lengthen(Item& left, const Item& model, ByteView content);
    std::shared_ptr<const Content> content_for(Item& item, ByteView bytes);
    void bury(Item& item, std::vector<Branch*>& orphans);
    void touch(Chain& chain) const;

    std::vector<std::pair<ClientId, Timeline>> clients_;
    Indices indices_;
    std::map<std::string, Branch*, std::less<>> roots_;
    Pool<Item> items_;
    Pool<Chain> chains_;
    Pool<Branch> branches_;
    std::array<std::shared_ptr<const Content>, 256>
        recent_;  ///< By hash: a world repeats a few block states.
};

}  // namespace ws::ydoc
