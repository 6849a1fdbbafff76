#pragma once
// A document that many edit at once, and that converges with Yjs. docs/ydoc.md has an example and the limits.
// One thread at a time may use it.

#include <functional>
#include <memory>
#include <optional>

#include "formats/ydoc/value.hpp"

namespace ws::ydoc {

struct Branch;
struct DocumentState;
class Array;
class Map;
class Text;

/// Tells who made a change, to observers and to an `UndoHistory`. It is only compared.
using Origin = const void*;

/// A handle to a map, an array or a text, valid as long as its document. One that is deleted, or was never
/// found, is false: it reads as empty and ignores edits.
class Container {
public:
    Container() = default;
    Container(DocumentState* state, Branch* branch) : state_(state), branch_(branch) {}

    explicit operator bool() const;
    bool operator==(const Container& other) const { return branch_ == other.branch_; }

    // False if it is something else. A root can be taken for any.
    Map as_map() const;
    Array as_array() const;
    Text as_text() const;

    /// The name of the root that it is, or is under.
    std::string_view root() const;

    /// What holds it, and under which key if that is a map. False and empty for a root.
    Container parent() const;
    std::string_view key() const;

protected:
    DocumentState* state_ = nullptr;
    Branch* branch_ = nullptr;
};

// Reading a nested container as a `Value` copies all of it; what lies more than `deepest_value` down is
// undefined. An edit throws `Error` for text that is not UTF-8 or a value that is too deep, and
// `std::out_of_range` for an index.

/// When two peers set one key, the higher client's value stays: a nested container too, whole.
class Map : public Container {
public:
    using Container::Container;

    std::size_t size() const;
    bool contains(std::string_view key) const;
    Value get(std::string_view key) const;
    Container child(std::string_view key) const;

    /// Sorted, and so alike on every peer.
    std::vector<std::string_view> keys() const;
    Object entries() const;

    /// The quickest way through a large map, in no set order. `visit` must not edit the document.
    void for_each(const std::function<void(std::string_view key, const Value& value)>& visit) const;

    void set(std::string_view key, const Value& value) const;
    Map set_map(std::string_view key) const;
    Array set_array(std::string_view key) const;
    Text set_text(std::string_view key) const;
    void erase(std::string_view key) const;
};

/// Finding an index walks from the start.
class Array : public Container {
public:
    using Container::Container;

    std::size_t size() const;
    Value get(std::size_t index) const;
    Container child(std::size_t index) const;
    List values() const;

    void push(const Value& value) const { insert(size(), value); }
    void insert(std::size_t index, const Value& value) const;
    Map insert_map(std::size_t index) const;
    Array insert_array(std::size_t index) const;
    Text insert_text(std::size_t index) const;
    void erase(std::size_t index, std::size_t count = 1) const;
};

/// Strings are UTF-8, but indices and sizes count UTF-16 units, and one for each embed.
class Text : public Container {
public:
    using Container::Container;

    std::size_t size() const;
    std::string string() const;

    void insert(std::size_t index, std::string_view text) const;
    void erase(std::size_t index, std::size_t count) const;
};

struct Change {
    enum class Action : std::uint8_t {
        added,
        replaced,
        erased,
        spliced,  ///< An array's or a text's elements changed. There is no key.
    };

    Container container;
    std::string_view key;  ///< Valid as long as the document.
    Action action;
};

/// What one transaction, or one update from elsewhere, did.
struct Event {
    Origin origin = nullptr;
    bool is_local = false;
    std::vector<Change> changes;  ///< One for each key or list, except in containers that are now deleted.
    Bytes update;                 ///< The same for a log or a peer. It has nothing that is still pending.
};

/// Its function is called for as long as it is held.
using Subscription = std::shared_ptr<void>;

class Document {
public:
    /// With a random client id. No two documents that edit may ever share one.
    Document();
    explicit Document(ClientId client);
    Document(Document&& other) noexcept;
    Document& operator=(Document&& other) noexcept;
    ~Document();

    /// It takes a new one if an update shows that another has used it.
    ClientId client() const;

    // A root needs no creating, so two peers that start the same one lose nothing.
    Map map(std::string_view name);
    Array array(std::string_view name);
    Text text(std::string_view name);

    /// The names of those with something in them, sorted.
    std::vector<std::string_view> roots() const;

    /// Makes one event, one update and one undo step of several edits. An inner one joins the outer. If
    /// `edit` throws, what it has done so far stands.
    void transact(const std::function<void()>& edit, Origin origin = nullptr);

    /// Calls after each change. An observer may edit: that event comes once all have seen this one.
    [[nodiscard]] Subscription observe(std::function<void(const Event&)> observer);

    /// Takes a v1 update, in any order and any number of times, but not inside a transaction. Throws `Error`.
    void apply(ByteView update, Origin origin = nullptr);

    /// A whole log, as one event and more quickly. If any update is refused, none is applied.
    void apply_all(std::span<const ByteView> updates, Origin origin = nullptr);

    /// Whether some of what was applied waits for an update that has not come, and so does not show yet.
    bool has_pending() const;

    /// About how many bytes of memory that takes.
    std::size_t pending_size() const;

    /// As if it had never come. A peer that has it sends it again when they next connect.
    void drop_pending();

    Bytes state_vector() const;

    /// Whether both it and the peer with this state vector have edits, and none in common. Throws `Error`.
    bool is_unrelated_to(ByteView state_vector) const;

    /// Everything as one update, with what is pending and without deleted content.
    Bytes encode() const;

    /// The part of that which a peer with this state vector lacks. Throws `Error`.
    Bytes encode_since(ByteView state_vector) const;

private:
    friend class UndoHistory;
    std::unique_ptr<DocumentState> state_;
};

}  // namespace ws::ydoc
