#include "formats/ydoc/sync.hpp"

#include <algorithm>
#include <array>

#include "formats/ydoc/wire.hpp"

namespace ws::ydoc {
namespace {

// A message starts with its topic. Sync and auth go on with a step.
constexpr std::uint8_t sync_topic = 0;
constexpr std::uint8_t awareness_topic = 1;
constexpr std::uint8_t auth_topic = 2;
constexpr std::uint8_t query_topic = 3;
constexpr std::uint8_t ask_step = 0;
constexpr std::uint8_t answer_step = 1;
constexpr std::uint8_t update_step = 2;
constexpr std::uint8_t denied_step = 0;

Bytes message_of(Bytes head, ByteView payload) {
    put_bytes(head, payload);
    return head;
}

Value read_state(std::string_view json) {
    if (json.size() > Awareness::largest_state) refuse("an awareness state is larger than 64 KB");
    return from_json(json);
}

}  // namespace

void Awareness::assign(ClientId client, Peer peer, Value state) {
    peers_[client] = std::move(peer);
    if (state.as<Null>() != nullptr)
        states_.erase(client);
    else
        states_[client] = std::move(state);
}

void Awareness::set(const Value& state) {
    const std::string json = to_json(state);
    Value heard = read_state(json);
    assign(client_, {.clock = peers_[client_].clock + 1, .json = json}, std::move(heard));
    observers_.call({&client_, 1});
}

void Awareness::repeat() {
    if (states_.contains(client_)) set(states_.at(client_));
}

void Awareness::tick(Duration elapsed) {
    for (auto& [client, peer] : peers_) peer.silence += elapsed;
    if (states_.contains(client_) && peers_.at(client_).silence >= timeout / 2) repeat();
    std::erase_if(peers_, [&](const auto& entry) {
        return entry.second.silence >= timeout && entry.first != client_ && !states_.contains(entry.first);
    });
    drop_if([](const Peer& peer) { return peer.silence >= timeout; });
}

void Awareness::drop_if(const std::function<bool(const Peer&)>& is_gone) {
    std::vector<ClientId> gone;
    for (auto& [client, peer] : peers_) {
        if (client == client_ || !is_gone(peer) || states_.erase(client) == 0) continue;
        peer = {.clock = peer.clock};
        gone.push_back(client);
    }
    if (!gone.empty()) observers_.call(gone);
}

Subscription Awareness::observe(std::function<void(Clients)> observer) {
    return observers_.add(std::move(observer));
}

Bytes Awareness::encode(Clients clients) const {
    Bytes out;
    put_number(out, clients.size());
    for (const ClientId client : clients) {
        const auto found = peers_.find(client);
        const Peer peer = found != peers_.end() ? found->second : Peer();
        put_number(out, client);
        put_number(out, peer.clock);
        put_bytes(out, bytes_of(peer.json));
    }
    return out;
}

void Awareness::apply(ByteView update, Origin source) {
    Reader reader(update);
    std::map<ClientId, std::pair<Peer, Value>> news;
    std::size_t count = peers_.size();
    for (auto left = reader.number(); left > 0; --left) {
        const ClientId client = reader.number();
        Peer peer{.clock = reader.number(), .source = source, .json = std::string(reader.string())};
        if (peer.clock >> 52 != 0) refuse("an awareness clock has more than 52 bits");
        Value state = read_state(peer.json);
        if (!peers_.contains(client) && ++count > most_peers) refuse("more than 1,024 peers are present");
        news[client] = {std::move(peer), std::move(state)};
    }
    reader.expect_end();

    std::vector<ClientId> changed;
    for (auto& [client, entry] : news) {
        auto& [peer, state] = entry;
        const std::uint64_t known = peers_.contains(client) ? peers_.at(client).clock : 0;
        const bool leaves = state.as<Null>() != nullptr && states_.contains(client);
        if (peer.clock < known || (peer.clock == known && !leaves)) continue;
        if (client != client_)
            assign(client, std::move(peer), std::move(state));
        else if (leaves)  // Only we say whether we are here, so outbid it.
            peers_[client].clock = peer.clock + 1;
        else
            continue;
        changed.push_back(client);
    }
    if (!changed.empty()) observers_.call(changed);
}

Connection::Connection(Document& document, Awareness& awareness, Send send, bool is_peer_read_only)
    : document_(document),
      awareness_(awareness),
      send_(std::move(send)),
      is_peer_read_only_(is_peer_read_only) {
    // After a broken line each side holds that the other left. These two let both come back at once.
    std::erase_if(awareness.peers_, [&](const auto& entry) {
        return entry.first != awareness.client_ && !awareness.states_.contains(entry.first);
    });
    awareness.repeat();

    send_(message_of({sync_topic, ask_step}, document.state_vector()));
    if (!awareness.states().empty()) send_everyone();
    edits_ = document.observe([this](const Event& event) {
        if (event.origin != this) send_(message_of({sync_topic, update_step}, event.update));
    });
    // The peer's own state goes back to it too: y-websocket's client takes that as the sign of a live line.
    presence_ = awareness.observe([this](Awareness::Clients clients) {
        const ClientId self = awareness_.client();
        if (speaks_of_others_)
            send_(message_of({awareness_topic}, awareness_.encode(clients)));
        else if (std::ranges::find(clients, self) != clients.end())
            send_(message_of({awareness_topic}, awareness_.encode({&self, 1})));
    });
}

Connection::~Connection() {
    edits_.reset();
    presence_.reset();
    awareness_.drop_if([this](const Awareness::Peer& peer) { return peer.source == this; });
}

void Connection::send_everyone() {
    std::vector<ClientId> clients;
    clients.reserve(awareness_.states().size());
    for (const auto& [client, state] : awareness_.states()) clients.push_back(client);
    send_(message_of({awareness_topic}, awareness_.encode(clients)));
}

void Connection::receive(ByteView message) {
    const auto [kind, payload] = read_message(message);
    switch (kind) {
    case Message::Kind::greeting:
        return send_(message_of({sync_topic, answer_step}, document_.encode_since(payload)));
    case Message::Kind::answer:
    case Message::Kind::update:
        if (!is_peer_read_only_) document_.apply(payload, this);
        is_synced_ = is_synced_ || kind == Message::Kind::answer;
        break;
    case Message::Kind::awareness: return awareness_.apply(payload, this);
    case Message::Kind::query: return send_everyone();
    case Message::Kind::refusal: refusal_ = text_of(payload); break;
    case Message::Kind::other: break;
    }
}

Message read_message(ByteView bytes) {
    using enum Message::Kind;
    Reader reader(bytes);
    const std::uint64_t topic = reader.number();
    if (topic > query_topic) refuse("a message is of an unknown type");
    const std::uint64_t step = topic == sync_topic || topic == auth_topic ? reader.number() : 0;
    const ByteView payload = topic != query_topic ? reader.bytes() : ByteView();
    reader.expect_end();
    if (topic == sync_topic) {
        if (step > update_step) refuse("a sync message is of an unknown type");
        return {std::array{greeting, answer, update}[step], payload};
    }
    if (topic != auth_topic) return {topic == awareness_topic ? awareness : query, payload};
    if (step != denied_step) return {other, payload};
    utf16_length(text_of(payload));
    return {refusal, payload};
}

Bytes refusal_message(std::string_view reason) {
    return message_of({auth_topic, denied_step}, bytes_of(reason));
}

}  // namespace ws::ydoc
