// One file, since each costs CI seconds: containers, updates, hostile bytes, undo and the protocols.

#include <deque>

#include <gmock/gmock.h>

#include "formats/ydoc/sync.hpp"
#include "formats/ydoc/undo.hpp"
#include "formats/ydoc/wire.hpp"
#include "random_edits.hpp"

namespace ws::ydoc {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
void PrintTo(const Value& value, std::ostream* out) {
    *out << to_json(value);
}

namespace {

using test::contents;
using test::RandomEdits;
using namespace std::chrono_literals;

Bytes hex(std::string_view digits) {
    Bytes bytes;
    for (; !digits.empty(); digits.remove_prefix(2))
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(std::string(digits.substr(0, 2)), nullptr, 16)));
    return bytes;
}

/// Empty if it throws none.
std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

void exchange(Document& a, Document& b) {
    a.apply(b.encode_since(a.state_vector()));
    b.apply(a.encode_since(b.state_vector()));
}

Document reopened(const Document& document) {
    Document copy;
    copy.apply(document.encode());
    return copy;
}

std::string json(const Map& map) {
    return to_json(map.entries());
}

struct Recorder {
    explicit Recorder(Document& document)
        : subscription(document.observe([this](const Event& event) { events.push_back(event); })) {}

    std::string last_changes() const {
        std::string text;
        for (const Change& change : events.back().changes)
            text.append(change.container.root())
                .append(1, "+=-~"[static_cast<int>(change.action)])
                .append(change.key) += ' ';
        return text;
    }

    std::vector<Event> events;
    Subscription subscription;
};

TEST(Document, WritesTheBytesThatYjsWrites) {
    Document document(1);
    document.map("m").set("x", 1.5);
    EXPECT_EQ(document.encode(), hex("010101002801016d0178017c3fc0000000"));
}

TEST(Document, CountsTextInUtf16Units) {
    Document document(1);
    const Text text = document.text("t");
    text.insert(0, "é😀");
    EXPECT_EQ(document.state_vector(), hex("010103"));
    text.insert(3, "!");
    text.insert(2, "|");
    EXPECT_EQ(text.string(), "é\uFFFD|\uFFFD!");
    EXPECT_EQ(text.size(), 5);
}

TEST(Document, EditsLongTextAsAStringWould) {
    Document document;
    RandomEdits random(1);
    std::string model;
    for (int edit = 0; edit < 2000; ++edit) {
        const std::size_t index = random.below(model.size() + 1);
        const std::string word(edit % 100 == 0 ? 1500 : random.below(4), static_cast<char>('a' + edit % 26));
        const std::size_t count = std::min(model.size() - index, random.below(9));
        document.text("t").erase(index, count);
        document.text("t").insert(index, word);
        model.replace(index, count, word);
    }
    EXPECT_EQ(document.text("t").string(), model);
    EXPECT_EQ(reopened(document).text("t").string(), model);
}

TEST(Document, NestsContainers) {
    Document document;
    const Map entities = document.map("entities");
    const Array bag = entities.set_map("7f").set_array("bag");
    bag.push("key");
    bag.push(3);
    bag.insert_text(1).insert(0, "note");
    EXPECT_EQ(json(entities), R"({"7f":{"bag":["key","note",3]}})");
    EXPECT_EQ(bag.get(2).number(), 3);
    EXPECT_EQ(bag.parent().key(), "7f");
    EXPECT_EQ(bag.root(), "entities");
    EXPECT_FALSE(entities.child("7f").as_text());
    EXPECT_THROW(bag.erase(2, 2), std::out_of_range);

    entities.erase("7f");
    bag.push("too late");
    EXPECT_FALSE(bag);
    EXPECT_EQ(bag.size() + entities.size() + document.roots().size(), 0);
}

TEST(Document, ListsAMapsLiveKeys) {
    Document document;
    const Map map = document.map("m");
    for (const char* key : {"c", "a", "b", "a"}) map.set(key, key);
    map.erase("b");
    std::string visited;
    map.for_each([&](std::string_view key, const Value& value) { visited.append(key).append(value.text()); });
    EXPECT_EQ(visited, "ccaa");
    EXPECT_EQ(map.keys(), (std::vector<std::string_view>{"a", "c"}));
    EXPECT_EQ(map.size(), 2);
}

TEST(Document, TellsWhichKeysChanged) {
    Document ann;
    Document bob;
    const Map room = ann.map("room");
    room.set("old", 1);
    room.set("gone", 1);
    exchange(ann, bob);
    const Recorder local(ann);
    const Recorder remote(bob);
    ann.transact(
        [&] {
            for (const char* key : {"new", "old", "brief", "new"}) room.set(key, 2);
            room.erase("gone");
            room.erase("brief");
            ann.text("sign").insert(0, "hi");
        },
        &room);
    ASSERT_EQ(local.events.size(), 1);
    EXPECT_TRUE(local.events[0].is_local && local.events[0].origin == &room);
    EXPECT_EQ(local.last_changes(), "room+new room=old room-gone sign~ ");

    bob.apply(local.events[0].update, &ann);
    bob.apply(local.events[0].update, &ann);
    ASSERT_EQ(remote.events.size(), 1);
    EXPECT_TRUE(!remote.events[0].is_local && remote.events[0].origin == &ann);
    EXPECT_EQ(remote.last_changes(), "room=old room+new sign~ room-gone ");
}

TEST(Document, LetsAnObserverEdit) {
    Document document;
    const Map map = document.map("m");
    Subscription echo = document.observe([&](const Event&) {
        echo.reset();
        map.set("second", 2);
    });
    const Recorder recorder(document);
    map.set("first", 1);
    EXPECT_EQ(recorder.events.size(), 2);
    EXPECT_EQ(recorder.last_changes(), "m+second ");
}

TEST(Document, AnnouncesWhatAFailedTransactionDid) {
    Document document;
    const Recorder recorder(document);
    const auto edit = [&] {
        document.map("m").set("good", 1);
        document.map("m").set("bad", "\xFF");
    };
    EXPECT_EQ(error_of([&] { document.transact(edit); }), "a string is not UTF-8");
    EXPECT_EQ(recorder.last_changes(), "m+good ");
}

TEST(Document, ForgetsDeletedContent) {
    Document document(1);
    const UndoHistory history(document);
    for (int edit = 0; edit < 1000; ++edit) document.map("m").set("x", edit);
    document.map("m").set_text("t").insert(0, std::string(5000, 'a'));
    document.map("m").erase("t");
    EXPECT_LT(document.encode().size(), 50);
    EXPECT_EQ(json(reopened(document).map("m")), R"({"x":999})");
}

TEST(Document, LosesNothingWhenTwoPeersStartOneRoot) {
    Document ann(1);
    Document bob(2);
    ann.map("room/7").set("0,0,0", "core:brick");
    bob.map("room/7").set("1,0,0", "core:water");
    ann.map("parents").set("a", "b");
    bob.map("parents").set("b", "a");
    exchange(ann, bob);
    EXPECT_EQ(json(ann.map("room/7")), R"({"0,0,0":"core:brick","1,0,0":"core:water"})");
    EXPECT_EQ(json(bob.map("parents")), R"({"a":"b","b":"a"})");
    EXPECT_EQ(ann.encode(), bob.encode());
}

TEST(Document, GivesUpAClientIdThatAnotherHasUsed) {
    Document first(1);
    Document second(1);
    first.map("m").set("x", 1);
    second.apply(first.encode());
    EXPECT_NE(second.client(), 1);
}

TEST(Updates, ADeletionWaitsForItsInsertion) {
    Document document;
    document.apply(hex("000101010001"));
    EXPECT_TRUE(document.has_pending());
    Document compacted = reopened(document);
    for (Document* each : {&document, &compacted}) {
        each->apply(hex("010101000401017403666f6f00"));
        EXPECT_EQ(each->text("t").string(), "oo");
        EXPECT_FALSE(each->has_pending());
    }
}

TEST(Updates, CompactionKeepsWhatIsPending) {
    Document ann;
    const Recorder log(ann);
    for (const char* key : {"a", "b", "c", "d", "e"}) ann.map("m").set(key, 1);
    Document bob;
    for (const int index : {4, 0, 2, 4}) bob.apply(log.events[index].update);
    bob = reopened(bob);
    EXPECT_TRUE(bob.has_pending());
    EXPECT_EQ(json(bob.map("m")), R"({"a":1})");
    for (const int index : {3, 1}) bob.apply(log.events[index].update);
    EXPECT_FALSE(bob.has_pending());
    EXPECT_EQ(bob.encode(), ann.encode());
}

TEST(Updates, WhatIsPendingCanBeMeasuredAndDropped) {
    Document ann;
    const Recorder log(ann);
    ann.map("m").set("a", 1);
    ann.map("m").set("b", std::string(5000, 'x'));
    Document bob;
    bob.apply(log.events[1].update);
    EXPECT_GT(bob.pending_size(), 5000);
    bob.drop_pending();
    EXPECT_EQ(bob.pending_size(), 0);
    EXPECT_EQ(bob.encode(), Document().encode());
    bob.apply(ann.encode_since(bob.state_vector()));
    EXPECT_EQ(bob.encode(), ann.encode());
}

TEST(Document, KnowsAnUnrelatedOneByItsStateVector) {
    Document ann(1);
    Document bob(2);
    ann.map("m").set("x", 1);
    EXPECT_FALSE(ann.is_unrelated_to(bob.state_vector()));
    EXPECT_FALSE(bob.is_unrelated_to(ann.state_vector()));
    bob.map("m").set("y", 1);
    EXPECT_TRUE(ann.is_unrelated_to(bob.state_vector()));
    bob.apply(ann.encode());
    EXPECT_FALSE(ann.is_unrelated_to(bob.state_vector()));
}

TEST(Updates, ALogLoadsWholeOrNotAtAll) {
    RandomEdits random(3);
    Document peers[] = {Document(1), Document(2)};
    const Recorder recorder(peers[0]);
    for (int edit = 0; edit < 600; ++edit) {
        random.transaction(peers[random.below(2)]);
        if (edit % 20 == 19) exchange(peers[0], peers[1]);
    }
    std::vector<ByteView> log;
    log.reserve(recorder.events.size());
    for (const Event& event : recorder.events) log.emplace_back(event.update);
    for (int swap = 0; swap < 20; ++swap)
        std::swap(log[random.below(log.size())], log[random.below(log.size())]);

    Document loaded;
    log.push_back(log[0].first(3));
    EXPECT_EQ(error_of([&] { loaded.apply_all(log); }), "the data ends too soon");
    EXPECT_EQ(loaded.encode(), hex("0000"));
    log.back() = log[0];
    loaded.apply_all(log);
    EXPECT_EQ(contents(loaded), contents(peers[0]));
    EXPECT_FALSE(loaded.has_pending());
}

TEST(Updates, WhatWeDoNotEditSurvives) {
    // JSON, binary, an embed, a format, an XML element, a subdocument, a collected struct, a gap, and text.
    const Bytes update =
        hex("01090100"
            "0201016102013109756e646566696e6564"
            "83010102ff00"
            "850102027b7d"
            "86010301620474727565"
            "870104030170"
            "89010501677600"
            "0002"
            "0a03"
            "84010b0178"
            "0101010702");
    Document document;
    document.apply(update);
    EXPECT_EQ(document.encode(), update);
    EXPECT_EQ(to_json(document.array("a").values()), R"([1,null,null,{},[],"g"])");
}

TEST(HostileBytes, AreRefusedWithTheCause) {
    std::string deep =
        "0101010008010161"
        "01";
    for (int level = 0; level < 100'000; ++level) deep += "7501";
    const std::pair<std::string, const char*> cases[] = {
        {"", "the data ends too soon"},
        {"ffffffffffff7f", "the data ends too soon"},
        {"ffffffffffffffffff01", "a number has more than 53 bits"},
        {"000000", "the data goes on past its end"},
        {"010101000401017402c08000", "a string is not UTF-8"},
        {"01010100040101740000", "a struct is empty"},
        {"010101000b01017400", "a struct is of an unknown kind"},
        {"01010100070101740900", "a shared type is of an unknown kind"},
        {"0101010008010174010500", "a value is of an unknown type"},
        {"0101010005010174017b00", "some JSON is malformed"},
        {"01010100840100016100", "a struct depends on its own future"},
        {"010101feffffff0f000500", "a clock has more than 32 bits"},
        {deep, "a value is nested more than 100 deep"},
    };
    for (const auto& refused : cases)
        EXPECT_EQ(error_of([&] { Document().apply(hex(refused.first)); }), refused.second);
}

TEST(HostileBytes, ChangeNothingOrLeaveADocumentThatReopens) {
    RandomEdits random(2);
    int refused = 0;
    for (int round = 0; round < 200; ++round) {
        Document source(1 + round % 2);
        for (int edit = 0; edit < 8; ++edit) random.transaction(source);
        const Bytes sound = source.encode();
        Document victim(3);
        const Recorder recorder(victim);
        UndoHistory history(victim);
        for (int trial = 0; trial < 20; ++trial) {
            Bytes update = sound;
            update[random.below(update.size())] =
                static_cast<std::uint8_t>(random.below(trial % 2 == 0 ? 256 : 10));
            const Bytes before = victim.encode();
            if (error_of([&] { victim.apply(update); }).empty()) {
                random.transaction(victim);
                if (trial % 3 == 0) history.undo();
                // Of two waiting structs that claim one clock, a copy may take the other.
                const Bytes known = reopened(victim).state_vector();
                ASSERT_TRUE(victim.has_pending() || known == victim.state_vector());
            } else {
                ASSERT_EQ(victim.encode(), before);
                ++refused;
            }
        }
    }
    EXPECT_TRUE(refused > 500 && refused < 3500) << refused;
}

TEST(HostileBytes, DeepContainersOverflowNothing) {
    Document document;
    Map map = document.map("m");
    for (int level = 0; level < 50'000; ++level) map = map.set_map("k");
    Document copy = reopened(document);
    UndoHistory history(copy);
    EXPECT_LT(json(copy.map("m")).size(), 1000);
    copy.map("m").erase("k");
    EXPECT_TRUE(history.undo());
    EXPECT_TRUE(copy.map("m").child("k").as_map().contains("k"));
}

TEST(HostileBytes, ACrowdAtOnePlaceIsOrderedOverSeveralUpdates) {
    constexpr int crowd = 700;
    Bytes update;
    put_number(update, crowd);
    for (int client = crowd; client > 0; --client) {
        put_number(update, 1);
        put_number(update, client);
        put_raw(update, hex("000801016101"));
        put_value(update, client);
    }
    put_number(update, 0);
    Document document;
    document.apply(update);
    EXPECT_TRUE(document.has_pending());
    for (int round = 0; round < 5; ++round) document.apply(hex("0000"));
    EXPECT_FALSE(document.has_pending());
    for (int index = 0; index < crowd; ++index) ASSERT_EQ(document.array("a").get(index).number(), index + 1);
}

TEST(Json, ReadsOnlyWhatTheStandardAllows) {
    EXPECT_EQ(to_json(from_json(R"( {"a" : [-1.5e1, true, null, "\u00e9\ud83d\ude00\ud83d\n\/"]} )")),
              "{\"a\":[-15,true,null,\"é😀\uFFFD\\u000a/\"]}");
    for (const char* text :
         {"", "01", "1.", "[1,]", "[,1]", "{\"a\"}", "\"\n\"", R"("\x")", R"("\u12")", "nul", "1 1"})
        EXPECT_EQ(error_of([&] { from_json(text); }), "some JSON is malformed") << text;
    EXPECT_EQ(error_of([] { from_json(std::string(60'000, '[')); }),
              "some JSON is nested more than 100 deep");
}

TEST(Undo, RetracesRandomEdits) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        Document document;
        UndoHistory history(document);
        RandomEdits random(seed, false);
        // A step that changes nothing visible may be passed over, so each leaves a mark.
        std::vector<Value> states{contents(document)};
        std::size_t at = 0;
        for (int move = 0; move < 80; ++move) {
            const std::size_t choice = random.below(10);
            if (choice < 2) {
                for (auto left = random.below(8); left > 0 && history.undo(); --left) --at;
            } else if (choice < 4) {
                for (auto left = random.below(8); left > 0 && history.redo(); --left) ++at;
            } else {
                history.begin_group();
                for (auto left = 1 + random.below(2); left > 0; --left) random.transaction(document);
                document.map("map").set("mark", move);
                history.end_group();
                states.resize(++at);
                states.push_back(contents(document));
            }
            ASSERT_EQ(contents(document), states.at(at)) << "seed " << seed << ", move " << move;
        }
    }
}

TEST(Undo, LeavesOthersEditsAlone) {
    Document ann(2);
    Document bob(1);
    UndoHistory history(ann);
    const Map room = ann.map("room");
    bob.map("room").set("a", "stone");
    exchange(ann, bob);
    room.set("a", "brick");
    room.set("b", "brick");
    ann.transact([&] { room.set("played", 1); }, &room);
    exchange(ann, bob);
    bob.map("room").set("b", "water");
    bob.map("room").set("c", "water");
    exchange(ann, bob);

    EXPECT_TRUE(history.undo());
    EXPECT_FALSE(history.undo());
    exchange(ann, bob);
    EXPECT_EQ(json(bob.map("room")), R"({"a":"stone","b":"water","c":"water","played":1})");
    EXPECT_TRUE(history.redo());
    EXPECT_EQ(room.get("a").text(), "brick");
}

TEST(Undo, KeepsOnlyItsLatestSteps) {
    Document document;
    UndoHistory history(document, {.most_steps = 2});
    for (int number = 1; number <= 4; ++number) document.map("m").set("x", number);
    while (history.can_undo()) history.undo();
    EXPECT_EQ(document.map("m").get("x").number(), 2);
    history.clear();
    EXPECT_FALSE(history.can_redo());
}

struct Sync : testing::Test {
    struct Peer {
        Document document;
        Awareness awareness{document.client()};
    };
    struct Line {
        std::optional<Connection> near;
        std::optional<Connection> far;
    };

    void connect(Line& line, Peer& client, bool is_read_only = false) {
        line.near.emplace(client.document, client.awareness,
                          [&](Bytes bytes) { mail.emplace_back(&line.far, std::move(bytes)); });
        line.far.emplace(
            host.document, host.awareness,
            [&](Bytes bytes) { mail.emplace_back(&line.near, std::move(bytes)); }, is_read_only);
        settle();
    }

    void settle() {
        for (; !mail.empty(); mail.pop_front())
            if (auto& end = *mail.front().first) end->receive(mail.front().second);
    }

    std::deque<std::pair<std::optional<Connection>*, Bytes>> mail;
    Peer host, ann, bob;
    Line anns, bobs;
};

TEST_F(Sync, MendsABrokenLine) {
    ann.awareness.set(Object{{"name", "Ann"}});
    bob.awareness.set(Object{{"name", "Bob"}});
    connect(anns, ann);
    connect(bobs, bob);
    EXPECT_EQ(bob.awareness.states().at(ann.document.client())["name"].text(), "Ann");

    anns.near.reset();
    anns.far.reset();
    ann.document.map("m").set("offline", 1);
    bob.document.map("m").set("online", 2);
    settle();
    EXPECT_EQ(bob.awareness.states().size(), 1);

    connect(anns, ann);
    EXPECT_TRUE(anns.near->is_synced());
    for (Peer* peer : {&host, &ann, &bob}) {
        EXPECT_EQ(json(peer->document.map("m")), R"({"offline":1,"online":2})");
        EXPECT_EQ(peer->awareness.states().size(), 2);
    }
}

TEST_F(Sync, DropsOnlySilentPeers) {
    ann.awareness.set(1);
    bob.awareness.set(2);
    connect(anns, ann);
    connect(bobs, bob);
    for (int second = 0; second < 100; ++second) {
        EXPECT_EQ(host.awareness.states().size(), second < 30 ? 2 : 1);
        host.awareness.tick(1s);
        ann.awareness.tick(1s);
        bobs.near.reset();
        settle();
    }
    EXPECT_TRUE(host.awareness.states().contains(ann.document.client()));
}

TEST_F(Sync, IgnoresAReadOnlyPeersEdits) {
    ann.document.map("m").set("graffiti", 1);
    host.document.map("m").set("wall", 1);
    connect(anns, ann, true);
    EXPECT_TRUE(ann.document.map("m").contains("wall"));
    EXPECT_FALSE(host.document.map("m").contains("graffiti"));
}

TEST_F(Sync, RefusesBadMessages) {
    connect(anns, ann);
    const auto error = [&](const Bytes& message) { return error_of([&] { anns.far->receive(message); }); };
    EXPECT_EQ(error(hex("09")), "a message is of an unknown type");
    EXPECT_EQ(error(hex("000300")), "a sync message is of an unknown type");
    EXPECT_EQ(error(hex("0109"
                        "02"
                        "05010131"
                        "0601017b")),
              "some JSON is malformed");
    Bytes crowd;
    put_number(crowd, 1025);
    for (int client = 0; client < 1025; ++client) {
        put_number(crowd, client);
        put_raw(crowd, hex("010131"));
    }
    Bytes message{1};
    put_bytes(message, crowd);
    EXPECT_EQ(error(message), "more than 1,024 peers are present");
    EXPECT_TRUE(host.awareness.states().empty());
    EXPECT_EQ(error_of([&] { ann.awareness.set(std::string(70'000, 'x')); }),
              "an awareness state is larger than 64 KB");

    anns.near->receive(refusal_message("another datapack"));
    EXPECT_EQ(anns.near->refusal(), "another datapack");
}

TEST(Manual, ItsExampleLogsRedrawsUndoesAndCompacts) {
    std::vector<Bytes> log;
    std::vector<std::string> redrawn;
    const auto redraw = [&](std::string_view root, std::string_view key) {
        redrawn.push_back(std::string(root) + " " + std::string(key));
    };

    ydoc::Document world;
    world.apply_all(std::vector<ydoc::ByteView>(log.begin(), log.end()));

    ydoc::UndoHistory history(world);
    const ydoc::Subscription watching = world.observe([&](const ydoc::Event& event) {
        log.push_back(event.update);
        for (const ydoc::Change& change : event.changes) redraw(change.container.root(), change.key);
    });

    world.transact([&] {
        world.map("room/7f").set("3,0,4", "core:brick");
        world.map("entities").set_map("c1").set("position", ydoc::List{3, 1, 4});
    });
    history.undo();
    log = {world.encode()};  // Compacts it.

    EXPECT_EQ(std::ranges::count(redrawn, "room/7f 3,0,4"), 2);
    Document reopened;
    reopened.apply(log.at(0));
    EXPECT_EQ(reopened.map("room/7f").size(), 0U);
}

}  // namespace
}  // namespace ws::ydoc
