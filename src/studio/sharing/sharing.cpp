// The server speaks first, with its state vector. That shows whether it holds this world, before either side
// has merged anything. Our answer goes ahead of our own greeting, so the server's answer to that also says
// that it has all our edits.

#include "studio/sharing/sharing.hpp"

#include "host/log.hpp"
#include "host/transport/client.hpp"
#include "studio/sharing/installed.hpp"

namespace ws::worlds {
namespace {

using namespace std::chrono_literals;
using host::Clock;
using Kind = ydoc::Message::Kind;

constexpr Clock::duration shortest_pause = 100ms;
constexpr Clock::duration longest_pause = 2s;
constexpr auto presence_time = 50ms;
constexpr auto greeting_time = 20s;
constexpr int silent_seconds = 10;
constexpr std::size_t largest_packet = std::size_t{66} << 20;
constexpr std::size_t longest_reason = 300;

}  // namespace

class Sharing::Line {
public:
    Line(ydoc::Document& world, ydoc::Awareness& awareness, Share share, const std::string& statement)
        : world_(world),
          awareness_(awareness),
          url_(host::parse_url(share.url)),
          token_(std::move(share.token)) {
        if (share.url.empty())
            refuse("the note of where it is shared is damaged or too new; share or join it again");
        else if (!url_)
            refuse("its URL should be like http://example.org:8064/worlds/ID");
        else
            url_->target += (url_->target.empty() ? "/" : "") + statement;
    }

    ~Line() {
        if (link_) send_waiting();
    }

    void poll() {
        const Clock::time_point now = Clock::now();
        const auto elapsed = std::chrono::floor<ydoc::Awareness::Duration>(now - polled_);
        polled_ += elapsed;
        if (!link_ && url_ && state != State::refused && now >= next_dial_) {
            link_ = host::open_link(*url_, {token_, largest_packet, silent_seconds});
            dialled_ = now;
        }
        if (link_) listen();
        awareness_.tick(elapsed);
        if (link_) send_waiting();
    }

    void refuse(std::string_view why) {
        hang_up(why);
        state = State::refused;
    }

    State state = State::connecting;
    std::string reason;

private:
    void listen() {
        const bool is_open = link_->state() == Link::State::open;
        try {
            for (const Packet& packet : link_->poll()) {
                if (link_) take(packet);
            }
        } catch (const ydoc::Error& error) {
            return hang_up(fmt::format("a message is malformed: {}", error.what()));
        }
        if (!link_) return;
        if (!is_open && link_->close_reason() == "a packet was too large")
            return refuse("the world would be over this host's limit");
        if (!is_open) return hang_up(link_->close_reason());
        if (!connection_ && Clock::now() > dialled_ + greeting_time)
            return hang_up("it does not answer as a y-websocket server");
        if (!connection_ || !connection_->is_synced()) return;
        state = State::online;
        reason.clear();
        pause_ = shortest_pause;
    }

    void take(const Packet& packet) {
        const ydoc::Message message = ydoc::read_message(packet);
        if (message.kind == Kind::refusal) return refuse(as_text(message.payload));
        if (connection_) return connection_->receive(packet);
        if (message.kind != Kind::greeting) return;
        if (world_.is_unrelated_to(message.payload)) return refuse("another world is shared at that URL");
        connection_.emplace(world_, awareness_, [this](ydoc::Bytes sent) { queue(std::move(sent)); });
        connection_->speak_only_of_self();
        connection_->receive(packet);
        std::swap(waiting_.front(), waiting_.back());
    }

    /// Each state of this peer replaces the one before.
    void queue(ydoc::Bytes message) {
        if (ydoc::read_message(message).kind == Kind::awareness)
            presence_ = std::move(message);
        else
            waiting_.push_back(std::move(message));
    }

    void send_waiting() {
        for (const ydoc::Bytes& message : std::exchange(waiting_, {})) link_->send(message);
        if (presence_.empty() || Clock::now() < next_presence_) return;
        link_->send(std::exchange(presence_, {}));
        next_presence_ = Clock::now() + presence_time;
    }

    /// What has not been sent is in the document, and goes with the next answer.
    void hang_up(std::string_view why) {
        reason = why.empty() ? "the connection was closed" : host::printable(why.substr(0, longest_reason));
        state = State::offline;
        connection_.reset();
        link_.reset();
        waiting_.clear();
        presence_.clear();
        next_dial_ = Clock::now() + pause_;
        pause_ = std::min(2 * pause_, longest_pause);
    }

    ydoc::Document& world_;
    ydoc::Awareness& awareness_;
    std::optional<host::Url> url_;
    std::string token_;
    std::vector<ydoc::Bytes> waiting_;
    ydoc::Bytes presence_;
    std::shared_ptr<Link> link_;
    std::optional<ydoc::Connection> connection_;
    Clock::time_point polled_ = Clock::now();
    Clock::time_point dialled_;
    Clock::time_point next_dial_;
    Clock::time_point next_presence_;
    Clock::duration pause_ = shortest_pause;
};

Sharing::Sharing(ydoc::Document& world, ydoc::Awareness& awareness, const Home& home, Share share) {
    const WorldInfo info = read_info(world);
    const bool has_accounts = !share.token.empty();  // Any other server would not check.
    line_ = std::make_unique<Line>(world, awareness, std::move(share),
                                   has_accounts ? statement_of(home, info) : "");
    if (has_accounts) return;
    if (const std::string lacking = home.lacks(info); !lacking.empty()) line_->refuse(lacking);
}

Sharing::Sharing(ydoc::Document& world, ydoc::Awareness& awareness, Share share)
    : line_(std::make_unique<Line>(world, awareness, std::move(share), "")) {}

Sharing::~Sharing() = default;

void Sharing::poll() {
    line_->poll();
}

Sharing::State Sharing::state() const {
    return line_->state;
}

const std::string& Sharing::reason() const {
    return line_->reason;
}

}  // namespace ws::worlds
