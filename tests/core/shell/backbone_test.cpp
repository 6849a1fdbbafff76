#include "core/shell/backbone.hpp"

#include <functional>
#include <string>
#include <utility>

#include <gtest/gtest.h>

namespace ws {
namespace {

using Node = Backbone::Node;

struct Witness final : Component {
    Witness(std::string own_name, std::string& shared_log) : name(std::move(own_name)), log(&shared_log) {}

    bool load() override {
        *log += "+" + name + " ";
        return on_load();
    }
    void unload() override { *log += "-" + name + " "; }
    void hear(Event& event, Phase phase) override {
        *log += "v!^"[static_cast<int>(phase)] + name + " ";
        event.caught = catches && phase == Phase::capture;
    }

    std::string name;
    std::string* log;
    std::function<bool()> on_load = [] { return true; };
    bool catches = false;
};

class Backbones : public testing::Test {
protected:
    std::string take_log() { return std::exchange(log, ""); }
    std::string path(Node node) const { return backbone.path_of(node).c_str(); }

    std::string send(Event::Kind kind) {
        log.clear();
        Event event{kind};
        lens.send(event);
        return take_log();
    }

    static void walk(Lens& which, std::string_view to) {
        EXPECT_TRUE(which.go(to));
        which.arrive();
    }

    std::string log;
    Witness root{"root", log};
    Witness hub{"hub", log};
    Witness worlds{"worlds", log};
    Witness world{"world", log};
    Backbone backbone{root};
    Node hub_node = backbone.add(Node::root, "hub", hub);
    Node world_node = backbone.add(backbone.add(Node::root, "worlds", worlds), "my.world", world);
    Lens lens{backbone};
};

TEST_F(Backbones, ResolvePathsAsAFileSystemDoes) {
    EXPECT_EQ(backbone.resolve(hub_node, "/worlds/my.world"), world_node);
    EXPECT_EQ(backbone.resolve(hub_node, "../worlds/./my.world/"), world_node);
    EXPECT_EQ(backbone.resolve(world_node, "../../hub"), hub_node);
    EXPECT_EQ(backbone.resolve(hub_node, "worlds"), Node::none);
    EXPECT_EQ(backbone.resolve(hub_node, "../../hub"), Node::none);
    EXPECT_EQ(path(world_node), "/worlds/my.world");
    EXPECT_EQ(path(Node::root), "/");
    backbone.rename(world_node, "other");
    EXPECT_EQ(path(world_node), "/worlds/other");
}

TEST_F(Backbones, LoadOnTheWayDownAndUnloadOnTheWayUp) {
    walk(lens, "/worlds/my.world");
    EXPECT_EQ(take_log(), "+root +worlds +world ");
    walk(lens, "/hub");
    EXPECT_EQ(take_log(), "-world -worlds +hub ");
    EXPECT_FALSE(lens.go("nowhere"));
    lens.go(Node::none);
    lens.arrive();
    EXPECT_EQ(take_log(), "-hub -root ");
}

TEST_F(Backbones, KeepANodeLoadedUntilItsLastLensLeaves) {
    Lens other(backbone);
    walk(lens, "/worlds/my.world");
    take_log();
    walk(other, "/worlds");
    walk(lens, "/");
    EXPECT_EQ(take_log(), "-world ");
    walk(other, "..");
    EXPECT_EQ(take_log(), "-worlds ");
}

TEST_F(Backbones, StopOrTurnAsideAtANodeThatDoesNotLoad) {
    world.on_load = [] { return false; };
    walk(lens, "/worlds/my.world");
    EXPECT_EQ(path(lens.at()), "/worlds");
    world.on_load = [&] { return !lens.go("/hub"); };
    take_log();
    walk(lens, "my.world");
    EXPECT_EQ(take_log(), "+world -worlds +hub ");
}

TEST_F(Backbones, SendAnEventDownAndUpAgainUnlessItIsCaught) {
    walk(lens, "/worlds/my.world");
    EXPECT_EQ(send(Event::Kind::input), "vroot vworlds !world ^worlds ^root ");
    worlds.catches = true;
    EXPECT_EQ(send(Event::Kind::input), "vroot vworlds ");
}

TEST_F(Backbones, GiveAMovingLensOnlyPassiveEvents) {
    walk(lens, "/hub");
    lens.go(world_node);
    lens.step();
    EXPECT_EQ(send(Event::Kind::input), "");
    EXPECT_EQ(send(Event::Kind::draw), "!root ");
}

}  // namespace
}  // namespace ws
