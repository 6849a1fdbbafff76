#pragma once
// A shared world while someone builds in it. One thread uses it. What takes a database throws if that does,
// and has then lost nothing.

#include <list>

#include "formats/world_info/info.hpp"
#include "formats/ydoc/sync.hpp"
#include "host/grounds.hpp"
#include "host/store/worlds.hpp"

namespace ws::host {

struct Builder {
    std::shared_ptr<Link> link;
    std::string address;
    std::string token;
    std::string account;  ///< Its key.
};

/// With a reason that will still hold if they dial again.
void turn_away(const Builder& builder, std::string_view reason, Grounds& grounds);

class OpenWorld {
public:
    OpenWorld(WorldRow row, Database& database, Grounds& grounds);
    OpenWorld(const OpenWorld&) = delete;
    OpenWorld& operator=(const OpenWorld&) = delete;

    worlds::WorldInfo info() { return worlds::read_info(document_); }
    std::size_t builders() const { return seats_.size(); }
    bool is_stored() const { return unstored_.empty(); }

    void admit(Builder builder) { seats_.emplace_back(std::move(builder), *this); }

    /// Takes what the builders have sent, and passes it on. `catch_up` is called before a greeting is
    /// answered.
    void serve(const std::function<void()>& catch_up);

    /// Turns away each for whom `judge` gives a reason.
    void review(const std::function<std::string(const Builder&)>& judge);

    /// Stores the edits made here, takes those made on other hosts, and compacts the log when that is due.
    void exchange(Database& database);

    /// They may dial again.
    void dismiss_all(std::string_view reason);

private:
    struct Seat : Builder {
        Seat(Builder builder, OpenWorld& world);

        Allowance kilobytes;
        std::size_t sent = 0;  ///< Bytes, since their latest packet came.
        ydoc::Connection connection;
    };

    bool serve(Seat& seat, const std::function<void()>& catch_up);
    std::string take(Seat& seat, const Packet& packet, const std::function<void()>& catch_up);
    void read_log(Database& database);
    bool has_room_for(std::size_t bytes);
    ydoc::Bytes snapshot();

    WorldRow row_;
    Grounds& grounds_;
    ydoc::Document document_;
    ydoc::Awareness awareness_{document_.client()};
    ydoc::Subscription edits_;
    std::list<Seat> seats_;
    Clock::time_point served_ = Clock::now();

    ydoc::Bytes unstored_;
    Wide sequence_ = 0;  ///< The document has all of the log up to this.
    std::size_t log_size_ = 0;
    std::size_t compact_size_ = 0;  ///< Of the document, when that was last measured.
    std::size_t growth_ = 0;        ///< Bytes of updates since then.
};

}  // namespace ws::host
