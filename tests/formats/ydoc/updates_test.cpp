// Updates that come late, twice or malformed.

#include "documents.hpp"
#include "formats/ydoc/undo.hpp"
#include "formats/ydoc/wire.hpp"
#include "random_edits.hpp"

namespace ws::ydoc::test {
namespace {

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

}  // namespace
}  // namespace ws::ydoc::test
