local stages = require "stages"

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

-- Waits for a lift to go away and come back, so that all of its rest at this end is still to come.
local function await_lift(lift, axis, stop)
    await(function() return math.abs(lift.pos[axis] - stop) > 0.5 end)
    await(function() return math.abs(lift.pos[axis] - stop) < 0.1 end)
end

local function play_meadow(player)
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
end

local function play_harbour(player)
    local scene = player.scene
    local function walk(x, z) test.walk_to(player, vec(x, 0, z)) end

    walk(0, -5.4)
    for _, to in ipairs{{0, -8.9}, {-1.4, -12.5}, {0.4, -16.2}, {0, -19.8}} do leap(player, to[1], to[2]) end
    walk(0, -24.4)
    await(function() return math.abs(scene:find("first/cargo").pos.x - 1) < 0.1 end)
    for _, z in ipairs{-28, -31, -34.5, -36.5} do walk(0, z) end
    assert(player.state.checkpoint == 2)

    walk(-0.7, -41)
    for _, to in ipairs{{1.3, -41}, {3.5, -41}} do leap(player, to[1], to[2]) end
    walk(4.8, -40.5)
    leap(player, 7.2, -40)
    walk(8, -40)
    local pallet = scene:find("crane/pallet")
    await_lift(pallet, "x", 10.2)
    walk(10.2, -40)
    await(function() return pallet.pos.x > 17.7 end)
    walk(23, -40)

    walk(23, -35.5)
    for _, name in ipairs{"aft", "middle", "fore"} do
        local steam = scene:find(name .. "/steam")
        await(function() return steam.pos.y > 0 end)
        await(function() return steam.pos.y < -1.3 end)
        walk(23, steam.world_pos.z + 3)
    end
    walk(23, -20.5)
    await(function() return math.abs(scene:find("near").pos.x - 21.5) < 0.2 end)
    leap(player, 23, -17.5)
    await(function() return math.abs(scene:find("far").pos.x - player.pos.x) < 1.5 end)
    leap(player, player.pos.x, -13.3)
    leap(player, player.pos.x, -9.5)

    walk(23, -7)
    local hoist = scene:find("hoist")
    await_lift(hoist, "y", 0.1)
    walk(23, -4.9)
    await(function() return hoist.pos.y > 5.4 end)
    for _, to in ipairs{{26.6, -4.6}, {26.8, -1}, {26.6, 2.6}, {23, 3}, {23, 0.4}} do leap(player, to[1], to[2]) end
    walk(23, -1)
end

local function play_rooftops(player)
    local scene = player.scene
    local function walk(x, z) test.walk_to(player, vec(x, 0, z)) end
    local function await_return(panel)
        await(function() return not panel.collides end)
        await(function() return panel.collides end)
    end
    -- Steers over a spring, and comes down on it.
    local function bounce(x, z)
        walk(x, z)
        await(function() return player.velocity.y < 0 end)
        await(function() return player.velocity.y > 5 end)
    end

    walk(0, -4.4)
    for _, name in ipairs{"first", "second", "third", "fourth"} do
        local panel = scene:find(name)
        await_return(panel)
        leap(player, 0, panel.pos.z - 0.3)
    end
    leap(player, 0, -25)
    walk(0, -29.5)
    bounce(0, -35.5)
    bounce(2, -41)
    walk(10, -44)
    assert(player.state.checkpoint == 2)

    for _, name in ipairs{"west", "middle", "east"} do
        local laser = scene:find(name)
        walk(laser.pos.x - 1.2, -42)
        await_lift(laser, "z", -45.5)
        walk(laser.pos.x + 1.2, -42)
    end
    walk(36, -44)
    walk(36, -40.6)
    await_return(scene:find("bridge"))
    walk(36, -25.6)
    leap(player, 36, -21.8)
    leap(player, 36, -18)

    walk(36, -13.3)
    bounce(35, -8.5)
    bounce(31, -4)
    walk(23.5, -2)
end

test.case("all three scenes can be finished, the time is saved, and a new run begins", function()
    local player = test.join{name = "Ann"}
    for number, play in ipairs{play_meadow, play_harbour, play_rooftops} do
        await(function() return player.scene.name == stages[number].scene and not player.frozen end)
        play(player)
    end

    await(function() return test.ui(player, "results").shown end)
    assert(player.save:get("best_run") == player.state.finished)
    assert(test.ui(player, "results/title").text == "A new best time!")
    assert(player.state.coins > stages[1].coins)

    test.hold(player, "a")
    await(function() return player.scene.name == "course" end)
    assert(player.state.coins == 0 and not player.state.started and player.state.best)
end)

test.case("a slower run leaves the best time alone", function()
    local player = test.join{save = {best_run = 5}}
    assert(test.ui(player, "hud/best/time").text:find("Best 0:00.1"))
    for _, stage in ipairs(stages) do
        await(function() return player.scene.name == stage.scene and not player.frozen end)
        player:teleport(player.scene:find("summit/star").world_pos)
    end
    await(function() return test.ui(player, "results").shown end)
    assert(test.ui(player, "results/title").text == "You made it!" and player.save:get("best_run") == 5)
end)

test.case("each scene has as many coins as the list of stages says", function()
    for _, stage in ipairs(stages) do assert(#session.scene(stage.scene):tagged("coin") == stage.coins) end
end)

test.case("each player has their own coins", function()
    local ann, bob = test.join(), test.join()
    for _, player in ipairs{ann, bob} do test.walk_to(player, vec(0, 0, -4.5)) end
    assert(ann.state.coins == 3 and bob.state.coins == 3)
    assert(test.ui(bob, "hud/coins").text == "3/36")
end)

test.case("a fall returns a player to their checkpoint", function()
    local player = test.join()
    player:teleport({0, 1, -23})
    test.hold(player, "left", 30)
    player.respawned:wait()
    assert(player.pos == vec(0, 1.1, -24))
end)

test.case("steam and lasers send a player back", function()
    local player = test.join()
    for _, hazard in ipairs{{"harbour", "aft"}, {"rooftops", "west"}} do
        player:go_to(hazard[1])
        await(function() return player.scene.name == hazard[1] end)
        local pos = player.scene:find(hazard[2]).pos
        player:teleport(pos + vec(0, 0.2, 0))
        player.respawned:wait()
        assert(player.pos.z == 2)
    end
end)
