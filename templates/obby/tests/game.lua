-- Run with: ws64 test .

local function jump_from(player, z)
    test.walk_to(player, vec(0, 0, z))
    test.hold(player, "up+a", 1)
    test.hold(player, "up", 19)
end

test.case("the course can be finished, and a better time is saved", function()
    local player = test.join{save = {best = time.seconds(60)}}
    for _, z in ipairs{-3.8, -7.6, -11.3, -20} do jump_from(player, z) end
    test.walk_to(player, vec(0, 0, -28))
    assert(player.save:get("best") < time.seconds(10))
    assert(test.ui(player, "hud/best").text:find("^Best 0:0"))
end)

test.case("lava sends a player back to their checkpoint", function()
    local player = test.join()
    player:teleport({0, 1, -15})
    test.hold(player, "up", 50)
    assert(player.pos.z > -18)
end)
