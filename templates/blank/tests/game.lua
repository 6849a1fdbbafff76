-- Run with: ws64 test .

test.case("the gem scores", function()
    local player = test.join{name = "Ann"}
    test.walk_to(player, player.scene:find("gem").pos)
    assert(player.state.gems == 1)
    assert(test.ui(player, "hud/gems").text == "Gems: 1")
end)
