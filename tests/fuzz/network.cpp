// All that comes over a network: a client's packets at a host, a host's at a client, the link's own, and what
// a console reads for itself: HTTP, WebSocket frames and a host's JSON. Nothing here opens a socket.

#include <deque>

#include "core/net/link.hpp"
#include "core/session/hosted_session.hpp"
#include "core/session/remote_session.hpp"
#include "fuzz/edit_writer.hpp"
#include "fuzz/playground.hpp"
#include "online/address.hpp"
#include "online/host_client.hpp"
#include "ports/bare/online/json_fields.hpp"
#include "ports/bare/online/web_socket.hpp"

namespace ws::fuzz {
namespace {

constexpr int seats = 2;
constexpr std::size_t most_packets = 12;

/// A host with both seats taken, which keeps what it sends to each.
class Host final : Venue {
public:
    explicit Host(Output& output) : session(playground().experience, seats, 1, *this, output, arena_) {
        require(session.start() && session.join("Ann", {}, {}) && session.join("Bob", {}, {}),
                "a host starts");
    }

private:
    static Block block() {
        static const Memory memory(HostedSession::block_bytes(seats));
        return memory.block();
    }

    void send(int seat, Bytes packet) override { sent.at(seat).push_back(blob_of(packet)); }
    void dismiss(int seat, std::string_view /*reason*/) override {
        require(seat == 0, "only the offender goes");
    }
    void store(int seat, const SaveData& /*save*/, Tick taken) override { session.confirm_save(seat, taken); }
    void filter(std::span<char> /*text*/) override {}
    std::string_view why_silent(int /*seat*/) override { return {}; }
    void said(int /*seat*/, std::string_view /*typed*/, std::string_view /*shown*/) override {}
    bool has_blocked(int /*seat*/, int /*other*/) override { return false; }
    void block(int /*seat*/, int other, bool /*blocked*/) override { report(0, other); }
    void report(int /*seat*/, int other) override { require(other >= 0 && other < seats, "it names a seat"); }

    Arena arena_{block()};

public:
    std::array<Blobs, seats> sent;
    HostedSession session;
};

class Guest final : Line {
public:
    explicit Guest(Output& output) : game(Game::join(playground().experience, *this, 1, output, block())) {}

    /// It takes two ticks for the first packet, as its script starts.
    bool hear(const Blob& packet, const Controls& controls) {
        waiting_.push_back(packet);
        return game.tick({&controls, 1}) && (game.remote()->has_started() || game.tick({&controls, 1}));
    }

private:
    static Block block() {
        static const Memory memory(Game::online_block_bytes(playground().experience.manifest));
        return memory.block();
    }

    void send(Bytes packet) override { sent.push_back(blob_of(packet)); }
    int waiting() const override { return static_cast<int>(waiting_.size()); }
    Bytes receive() override {
        taken_ = std::move(waiting_.front());
        waiting_.pop_front();
        return taken_;
    }

    std::deque<Blob> waiting_;
    Blob taken_;

public:
    Blobs sent;
    Game& game;
};

/// It lasts until the next call.
Replica& replica_after(const Blobs& packets) {
    static const Memory memory(Replica::block_bytes(seats));
    Arena arena(memory.block());
    const Experience& experience = playground().experience;
    Replica& replica = Replica::make(experience.package, experience.shapes, seats, arena);
    for (const Blob& packet : packets) {
        UpdateHead head;
        MessageQueue messages;
        Bytes edits;
        require(read_update(packet, head, messages, edits) && apply_update(replica, edits),
                "an update applies");
    }
    return replica;
}

/// Whatever one player sends, the session goes on, and the other's updates make sense.
void hear_client(Bytes input) {
    Heard heard;
    Host host(heard);
    for (const Blob& packet : parts_of(input, most_packets)) {
        host.session.hear(0, packet);
        require(host.session.tick(), heard.last.message.view());
    }
    require(host.session.tick() && host.session.finish(), heard.last.message.view());
    replica_after(host.sent[1]);
}

void hear_packets(const Blobs& packets) {
    Heard heard;
    Guest guest(heard);
    for (const Blob& packet : packets) {
        if (!guest.hear(packet, {bit(Button::up)})) return;
    }
    show(guest.game);
}

void hear_host(Bytes input) {
    hear_packets(parts_of(input, most_packets));
}

/// A true snapshot, an update with the edits that the input asks for, and two steps.
void hear_edits(Bytes input) {
    static const Blobs snapshot = [] {
        Heard heard;
        Host host(heard);
        require(host.session.tick(), "a host ticks");
        return host.sent[0];
    }();
    const Blob head{static_cast<Byte>(PacketKind::update), 0, 0};
    Replica& replica = replica_after(snapshot);
    Blob update = head;
    for (ByteReader recipes(input); recipes.rest().size() >= recipe_bytes;) {
        const Blob edit = write_edit(replica, recipes.bytes(recipe_bytes));
        if (edit.empty()) return;
        update.insert(update.end(), edit.begin(), edit.end());
    }
    Blob step = head;
    step.push_back(static_cast<Byte>(Edit::step));
    hear_packets({snapshot[0], update, step, step});
}

Blobs edit_seeds() {
    Blobs all;
    for (Byte kind = 0; kind < static_cast<Byte>(Edit::count); ++kind) {
        for (const Byte place : {Byte{0}, Byte{3}}) all.push_back({kind, place, 2, 255, 0, 0, 0, 0, 0, 0});
    }
    return all;
}

/// A session's packets up and down, in which the first player does this before each tick.
std::pair<Blob, Blob> record(Tick ticks, const std::function<Controls(Tick, Host&, Chat&)>& act) {
    Heard heard;
    Host host(heard);
    Guest guest(heard);
    std::size_t told = 0;
    for (Tick tick = 0; tick < ticks; ++tick) {
        require(host.session.tick() &&
                    guest.hear(host.sent[0].back(), act(tick, host, guest.game.remote()->chat())),
                heard.last.message.view());
        while (told < guest.sent.size()) host.session.hear(0, guest.sent[told++]);
    }
    return {joined(guest.sent), joined(host.sent[0])};
}

std::array<Blobs, 2> session_seeds() {
    const auto walk = [](Tick /*tick*/, Host& /*host*/, Chat& /*chat*/) { return Controls{bit(Button::up)}; };
    const auto talk = [](Tick tick, Host& host, Chat& chat) {
        const PlayerId other = host.session.world().players[1].id;
        if (tick == 0) chat.say("hello");
        if (tick == 1) chat.block(other, true);
        if (tick == 1) chat.report(other);
        if (tick == 3) require(host.session.leave(1), "a player leaves");
        return Controls{};
    };
    const auto choose = [](Button third, Button fourth) {
        return [=](Tick tick, Host& /*host*/, Chat& /*chat*/) {
            const std::array<Controls, 7> script{{{},
                                                  {bit(Button::d)},
                                                  {},
                                                  {bit(third)},
                                                  {bit(fourth)},
                                                  {.typed = 'x'},
                                                  {.typed = typed_enter}}};
            return tick < std::ssize(script) ? script.at(tick) : Controls{};
        };
    };
    std::array<Blobs, 2> seeds;
    for (const auto& [up, down] :
         {record(1, walk), record(2, walk), record(4, walk), record(5, talk),
          record(9, choose(Button::a, Button::l)), record(8, choose(Button::down, Button::a))}) {
        seeds[0].push_back(up);
        seeds[1].push_back(down);
    }
    return seeds;
}

void read_link_packet(Bytes input) {
    LinkRoom room;
    if (Hello hello; read_hello(input, hello)) write_hello(hello, room);
    if (Welcome welcome; read_welcome(input, welcome)) write_welcome(welcome, room);
    if (Farewell farewell; read_farewell(input, farewell)) write_farewell(farewell, room);
    std::uint32_t received = 0;
    PacketLog log(room);
    if (read_receipt(input, received) && log.keep(input) && log.forget(received))
        log.replay([](Bytes /*packet*/) {});
}

Blobs link_seeds() {
    LinkRoom room;
    return {blob_of(write_hello({.experience = "fuzz", .code = "BCD346", .name = "Ann"}, room)),
            blob_of(write_welcome({"BCD346", "Ann"}, room)),
            blob_of(write_farewell({Parting::full, "Full."}, room)), blob_of(write_receipt(1, room))};
}

/// Gives one part for each time that it is drained, and then ends.
class Playback final : public Sockets {
public:
    explicit Playback(Bytes input) : parts_(parts_of(input, most_packets)) {}

    std::unique_ptr<Stream> connect(const std::string& host, int /*port*/) override {
        dotted_address(host);
        return std::make_unique<Reader>(parts_);
    }
    Microseconds now() override { return 0; }

private:
    struct Reader final : Stream {
        explicit Reader(const Blobs& all) : parts(all) {}
        std::optional<std::size_t> write(Bytes bytes) override { return bytes.size(); }
        std::optional<std::size_t> read(Block into) override {
            if (parts.empty()) return {};
            const Bytes rest = Bytes(parts[0]).subspan(taken);
            const std::size_t count = std::min(rest.size(), into.size());
            std::copy_n(rest.begin(), count, into.begin());
            taken = count == 0 ? 0 : taken + count;
            parts = parts.subspan(count == 0 ? 1 : 0);
            return count;
        }

        std::span<const Blob> parts;
        std::size_t taken = 0;
    };

    Blobs parts_;
};

void read_frames(Bytes input) {
    Playback sockets(input);
    WebSocket socket(sockets, "ws://example.org/", 1);
    socket.send(input);
    for (std::size_t turn = 0; turn <= most_packets; ++turn) socket.poll();
    require(socket.state() != Link::State::open, "a connection that has ended is not open");
}

Blobs frame_seeds() {
    return {joined({blob_of("HTTP/1.1 101 Switching Protocols\r\n\r\n"),
                    {0x82, 2, 1, 2, 0x89, 1, 9, 0x02, 126, 0, 1, 7},
                    {0x80, 127, 0, 0, 0, 0, 0, 0, 0, 1, 7, 0x88, 4, 3, 0xe8, 'n', 'o'}})};
}

/// Every question gets the same answer.
class ConsolePort final : public OnlinePort {
public:
    explicit ConsolePort(Bytes answer) : sockets_(answer) {}

private:
    void call(HostCall call, Answered answered) override {
        HttpExchange exchange(sockets_, {call.url, {}, call.body});
        while (!exchange.is_complete() && exchange.failure().empty()) exchange.pump();
        answered({exchange.status(), json_fields(exchange.incoming)});
    }
    std::shared_ptr<Link> dial(const std::string& /*url*/) override { return nullptr; }
    std::shared_ptr<Download> download(const std::string& /*address*/, const HostedGame& /*game*/) override {
        return nullptr;
    }
    Storage& saves(std::string_view /*id*/) override { std::abort(); }
    std::string recall(const std::string& /*key*/) const override { return "http://example.org"; }
    void remember(const std::string& /*key*/, const std::string& /*text*/) override {}
    std::uint32_t random() override { return 1; }

    Playback sockets_;
};

struct ConsoleLobby final : HostClient {
    using HostClient::HostClient;
    bool can_host() const override { return false; }
    void host() override {}
    Seat seat() const override { return {}; }
};

void read_answer(Bytes input) {
    ConsolePort port(input);
    ConsoleLobby lobby(port);
    lobby.search("");
    lobby.list_sessions("fuzz");
    lobby.join("fuzz", Lobby::Company::anyone);
    lobby.update();
}

Blobs answer_seeds() {
    const std::string hash(2 * sizeof(Digest), 'a');
    const std::string game =
        R"({"id": "a", "title": "\u00e9\n", "players": 4, "private_server": false, "icon": "010100)" +
        std::string(98, '1') + R"(", "head_size": 9, "head": ")" + hash + R"(", "content": ")" + hash + "\"}";
    const std::string head = "HTTP/1.1 200 OK\r\n\r\n";
    return {
        blob_of(head + R"({"games": [)" + game + R"(], "sessions": [{"code": "B", "seats": 2}]})"),
        blob_of(head + R"({"engine": ")" + std::string(engine_version) + R"(", "url": null, "game": )" +
                game + "}"),
        joined({blob_of("HTTP/1.0 404 No\r\nContent-Length: 15\r\n\r\n"), blob_of(R"({"error": "no"})")})};
}

void follow_link(Bytes input) {
    ConsolePort port({});
    ConsoleLobby(port).change_address(as_text(input));
    if (const std::optional<GameLink> link = read_game_link(as_text(input))) link->text();
}

Blobs address_seeds() {
    return {blob_of(" http://example.org:8064/play/ann%2egame.html?a=1&code=BCD346#top"),
            blob_of("127.0.0.1:80/")};
}

}  // namespace

std::vector<Parser> parsers() {
    return {{hear_client, [] { return session_seeds()[0]; }},
            {hear_host, [] { return session_seeds()[1]; }},
            {read_link_packet, link_seeds},
            {read_frames, frame_seeds},
            {read_answer, answer_seeds},
            {follow_link, address_seeds},
            {hear_edits, edit_seeds}};
}

}  // namespace ws::fuzz
