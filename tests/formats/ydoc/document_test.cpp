// Editing one document, observing it and undoing.

#include "documents.hpp"
#include "formats/ydoc/undo.hpp"
#include "random_edits.hpp"

namespace ws::ydoc::test {
namespace {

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
}  // namespace ws::ydoc::test
