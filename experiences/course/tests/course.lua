local function await(condition)
    while not condition() do task.wait(1) end
end

-- Runs and jumps the way that the camera faces, and lets go of the stick over `x, z`.
local function leap(player, x, z)
    local function way() return vec(x, player.pos.y, z) - player.pos end
    test.look(player, math.deg(math.atan(-way().x, -way().z)))
    test.hold(player, "up+b+a", 1)
    test.hold(player, "up+b", math.floor(way():length() / 0.25))
    await(function() return player.on_ground end)
end

test.case("the course can be finished, and the time is saved", function()
    local player = test.join{name = "Ann"}
    local scene = player.scene
    local function walk(x, z) test.walk_to(player, vec(x, 0, z)) end

    walk(0, -7.5)
    for _, stone in ipairs{{0, -11}, {1.8, -14.6}, {-0.4, -18.3}, {0, -22}} do leap(player, stone[1], stone[2]) end
    walk(0, -27.5)
    local ferry = scene:find("ferry")
    await(function() return ferry.pos.z < -35 end)
    await(function() return ferry.pos.z > -29.8 end)
    walk(0, -29.5)
    await(function() return ferry.pos.z < -38.2 end)
    walk(0, -43.5)
    assert(player.state.checkpoint == 2)

    walk(12, -43.5)
    leap(player, 15.5, -43.5)
    walk(16.5, -43.5)
    leap(player, 20, -43.5)
    walk(25, -43.5)
    walk(25, -40.3)
    await(function() return math.abs(scene:find("turntable").rot % 180 - 150) < 2 end)
    leap(player, 25, -36.3)
    await(function() return math.abs(scene:find("turntable").rot % 180 - 165) < 2 end)
    walk(25, -33)
    for _, z in ipairs{-30.3, -27, -23.5} do leap(player, 25, z) end

    walk(21, -22)
    walk(21, -14.5)
    walk(25, -14)
    test.look(player, 180)
    test.hold(player, "up", 70)
    walk(25, -10)
    walk(23.6, -10)
    await(function() return player.pos.y > 11 end)
    walk(18.3, -10)
    local elevator = scene:find("elevator")
    await(function() return elevator.pos.y > 14 end)
    await(function() return elevator.pos.y < 11.4 end)
    walk(16.2, -10)
    await(function() return elevator.pos.y > 15.7 end)
    walk(11.6, -10)

    assert(player.state.finished and player.save:get("best") == player.state.finished)
    assert(test.ui(player, "hud/result/title").text == "A new best time!")
    player.respawned:wait()
    assert(player.state.coins == 0 and player.pos.z == 4.5)
end)

test.case("each player has their own coins", function()
    local ann, bob = test.join(), test.join()
    for _, player in ipairs{ann, bob} do test.walk_to(player, vec(0, 0, -4.5)) end
    assert(ann.state.coins == 3 and bob.state.coins == 3)
    assert(test.ui(bob, "hud/coins").text == "3/13")
end)

test.case("a fall returns a player to their checkpoint", function()
    local player = test.join()
    player:teleport({0, 1, -23})
    test.hold(player, "left", 30)
    player.respawned:wait()
    assert(player.pos == vec(0, 1.1, -24))
end)
