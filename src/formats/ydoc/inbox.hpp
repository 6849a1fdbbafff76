#pragma once
// Updates come in any order. A struct waits here, still encoded, until its client's earlier ones, its origins
// and its parent are in the store. A deletion waits for what it deletes. Each is woken by what it waits for,
// so a long wait costs later updates nothing.

#include "formats/ydoc/store.hpp"

namespace ws::ydoc {

/// How many clocks of each client are known.
using StateVector = std::map<ClientId, Clock>;

class Inbox {
public:
    explicit Inbox(Store& store) : store_(store) {}

    /// `size` is the update's in bytes, which bounds the work.
    void receive(const Update& update, std::size_t size);
    bool is_empty() const { return waiting_ == 0; }

    /// About how many bytes wait, counting what holds them.
    std::size_t size() const;
    void clear();

    /// Whether anything that waits is by this client, or names its future.
    bool expects(std::uint32_t client) const;

    /// All that a peer lacks, of the store and of what waits.
    Bytes encode(const StateVector& known) const;

private:
    struct Waiting {
        Run run;
        Bytes storage;  ///< Once the update that it came in is gone.
    };
    struct Queue {
        std::map<Clock, Waiting> runs;
        std::map<Clock, Clock> deletions;                ///< Starts to ends, which do not touch.
        std::multimap<Clock, std::uint32_t> dependants;  ///< Clients that need a clock of this one.
        bool is_scheduled = false;                       ///< It is ready, postponed or a dependant.
    };

    Queue& queue(std::uint32_t client);
    void add(const Run& run);
    void add(const Range& deletion);
    void schedule(std::uint32_t client);
    void advance(std::uint32_t client);
    bool advance(std::uint32_t client, Run& run);
    bool admit(std::uint32_t client, Struct& piece);
    bool waits_for(const std::optional<WireId>& id, std::uint32_t client);
    void wake(std::uint32_t client);
    void write_waiting(UpdateWriter& writer, std::uint32_t client, Clock from) const;

    Store& store_;
    std::vector<std::unique_ptr<Queue>> queues_;
    std::vector<std::uint32_t> ready_;
    std::vector<std::uint32_t> postponed_;  ///< For lack of credit.
    std::vector<Struct> batch_;
    std::vector<Run> rests_;  ///< What is left of the run after each of those.
    std::size_t credit_ = 0;
    std::size_t waiting_ = 0;  ///< Runs and deletions.
};

}  // namespace ws::ydoc
