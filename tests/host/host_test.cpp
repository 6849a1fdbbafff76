#include "host/host.hpp"

#include <thread>

#include <gtest/gtest.h>

#include "core/base/reporters.hpp"
#include "host/remote_host.hpp"
#include "host/transport/client.hpp"
#include "host/word_filter.hpp"
#include "pack/experience.hpp"
#include "pack/scratch_folder.hpp"

namespace ws::host {
namespace {

/// A real link that a test can cut, as a network does: the host is not told.
struct CuttableLink final : Link {
    explicit CuttableLink(const Url& url) : real(open_link(url)) {}
    void send(Bytes packet) override { real ? real->send(packet) : void(); }
    std::vector<Packet> poll() override { return real ? real->poll() : std::vector<Packet>(); }
    void close(std::string_view reason) override { real ? real->close(reason) : void(); }
    State state() const override { return real ? real->state() : State::broken; }
    std::string close_reason() const override { return {}; }

    std::shared_ptr<Link> real;
};

using HostInProcess = test::ScratchFolder;

TEST_F(HostInProcess, KeepsASeatAcrossBrokenLinksAndStopsWithAReason) {
    Silence silence;
    const auto example = load_experience(WS_SOURCE_DIR "/tests/experiences/example", silence);
    Host host({.config = {{.port = 0}, root / "data"}, .hub = example->bytes, .games = {example.get()}});
    const Invitation invitation =
        RemoteHost{*parse_url(host.url())}.join(example->experience.manifest.id.c_str());
    std::shared_ptr<CuttableLink> link;
    HostLine line(invitation.request,
                  [&] { return link = std::make_shared<CuttableLink>(invitation.socket); });

    int used = 0;
    int snapshots = 0;
    const auto play_until = [&](const std::function<bool()>& condition) {
        for (int waited = 0; !condition(); ++waited) {
            ASSERT_LT(waited, 10'000) << line.reason();
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            for (line.update(); line.waiting() > 0;) {
                const Bytes packet = line.receive();
                UpdateHead head;
                ASSERT_TRUE(read_update_head(packet, head));
                used += head.inputs_used;
                snapshots += packet[0] == static_cast<Byte>(PacketKind::snapshot) ? 1 : 0;
            }
        }
    };
    play_until([&] { return snapshots > 0; });
    std::vector<Byte> room(largest_input);
    for (int sent = 2; sent <= 4; sent += 2) {
        line.send(write_input({}, nullptr, room));
        link->real = nullptr;
        line.send(write_input({}, nullptr, room));
        play_until([&] { return used >= sent; });
    }
    EXPECT_TRUE(host.stop());
    play_until([&] { return line.state() == HostLine::State::over; });
    EXPECT_EQ(line.reason(), "the host has stopped");
    EXPECT_EQ(used, 4);
    EXPECT_EQ(snapshots, 1);
}

TEST(WordFilter, SeesThroughDisguisesAndSparesInnocentWords) {
    const WordFilter filter("darn # heck\n*blast*");
    for (auto [typed, shown] : std::initializer_list<std::pair<std::string, std::string>>{
             {"DARN it, d4rrrn!", "**** it, ******!"},
             {"MyDarnName darn_2", "My****Name ****_2"},
             {"sandblaster", "sand*****er"},
             {"$hit", "****"}}) {
        filter.star_out(typed);
        EXPECT_EQ(typed, shown);
    }
    EXPECT_TRUE(filter.allows("heck, darning as a classic assassin in Scunthorpe: 455 grapes, spicy, \xff"));
}

TEST(PlayLink, NamesAHostAGameAndACode) {
    const auto link = parse_play_link("https://[::1]:99/games/play/ann.game.html?x=1&code=AB%43#top");
    ASSERT_TRUE(link);
    EXPECT_EQ(link->host.text() + " " + link->experience + " " + link->code,
              "https://[::1]:99/games ann.game ABC");
    for (const char* wrong : {"game", "http://host/", "http://host/play/", "http://host:99999/play/a"})
        EXPECT_FALSE(parse_play_link(wrong)) << wrong;
}

}  // namespace
}  // namespace ws::host
