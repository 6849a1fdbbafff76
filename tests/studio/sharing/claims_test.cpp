#include "studio/sharing/claims.hpp"

namespace ws::worlds {
namespace {

using Names = std::vector<std::string>;

struct Peer {
    explicit Peer(ydoc::ClientId client) : awareness(client) {}

    ydoc::Document document;
    ydoc::Awareness awareness;
    Claims claims{awareness};
    std::vector<ydoc::Bytes> sent;
    std::optional<ydoc::Connection> line{std::in_place, document, awareness,
                                         [this](ydoc::Bytes message) { sent.push_back(std::move(message)); }};
};

struct Claiming : testing::Test {
    void deliver() {
        while (!ann.sent.empty() || !bob.sent.empty()) {
            for (const ydoc::Bytes& message : std::exchange(ann.sent, {})) bob.line.value().receive(message);
            for (const ydoc::Bytes& message : std::exchange(bob.sent, {})) ann.line.value().receive(message);
        }
    }

    Peer ann{1};
    Peer bob{2};
};

TEST_F(Claiming, GoesToWhoeverComesFirstUntilTheyLetGoOrLeave) {
    bob.claims.claim(Names{"a", "b"});
    deliver();
    ann.claims.claim(Names{"a", "c"});
    deliver();
    EXPECT_EQ(ann.claims.holder("a"), 2);
    EXPECT_TRUE(bob.claims.is_ours("a"));
    EXPECT_TRUE(ann.claims.is_ours("c"));

    bob.claims.claim(Names{"b"});
    deliver();
    EXPECT_FALSE(ann.claims.holder("a"));
    ann.line.reset();
    EXPECT_FALSE(ann.claims.holder("b"));
}

TEST_F(Claiming, GoesToTheLowerPeerWhenClaimsCross) {
    for (int round = 0; round < 2; ++round) {
        ann.claims.claim(Names{"a"});
        bob.claims.claim(Names{"a"});
        deliver();
        EXPECT_TRUE(ann.claims.is_ours("a"));
        EXPECT_EQ(bob.claims.holder("a"), 1);
    }
}

TEST_F(Claiming, KeepsOtherKeysAndSendsOnlyChanges) {
    announce(ann.awareness, "name", "Ann");
    ann.claims.claim(Names{"a"});
    announce(bob.awareness, "claims", 7);
    deliver();
    EXPECT_EQ(to_json(bob.awareness.states().at(1)), R"({"claims":["a"],"name":"Ann"})");
    announce(ann.awareness, "name", "Ann");
    ann.claims.claim(Names{"a"});
    EXPECT_TRUE(ann.sent.empty());
}

TEST_F(Claiming, StopsAtWhatAnAwarenessHolds) {
    Names many;
    many.reserve(5000);
    for (int number = 0; number < 5000; ++number)
        many.push_back("entity-" + std::to_string(100'000'000 + number));
    EXPECT_FALSE(announce(ann.awareness, "selection", std::string(20'000, 'x')));
    EXPECT_TRUE(announce(ann.awareness, "selection", std::string(16'000, 'x')));
    ann.claims.claim(many);
    EXPECT_TRUE(ann.claims.is_ours(many[2499]));
    EXPECT_FALSE(ann.claims.holder(many.back()));
}

}  // namespace
}  // namespace ws::worlds
