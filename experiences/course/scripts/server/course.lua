-- Runs while the course is loaded. A run starts at the gate and ends at the star.

local checkpoints = require "checkpoints"
local coins = require "coins"
local machines = require "machines"
local sparks = require "sparks"

local VICTORY_LAP = time.seconds(5)

checkpoints.set_up(scene)
session.state.coins = coins.set_up(scene)
machines.set_up(scene)

local function get_ready(player)
    player.state.started = nil
    player.state.finished = nil
    player.state.best = player.save:get("best")
    checkpoints.reset(player)
    coins.reset(player)
end

scene.player_entered:connect(get_ready)

scene:find("gate/line").touched:connect(function(player)
    player.state.started = player.state.started or time.now()
end)

local star = scene:find("summit/star")
star:tween({pos = star.pos + vec(0, 0.4, 0)}, 25, {ease = "in_out", loop = true, reverse = true})

star.touched:connect(function(player)
    if player.state.finished then return end
    local ticks = time.now() - (player.state.started or 0)
    player.state.finished = ticks
    local is_best = ticks < (player.state.best or math.huge)
    if is_best then player.save:set("best", ticks) end
    net.send(player, "finished", is_best)
    print(string.format("%s finished in %.1f s with %d of %d coins",
        player.name, ticks / 30, player.state.coins, session.state.coins))

    local fireworks = task.every(12, function()
        sparks.burst(scene, star.world_pos + vec(random.int(-2, 2), random.int(1, 3), random.int(-2, 2)))
    end)
    task.wait(VICTORY_LAP)
    fireworks:cancel()
    if player.exists then
        get_ready(player)
        player:respawn()
    end
end)
