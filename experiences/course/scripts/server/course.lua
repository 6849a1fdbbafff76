-- Runs while the course is loaded. A run starts at the gate and ends at the star.

local checkpoints = require "checkpoints"
local coins = require "coins"
local machines = require "machines"
local sparks = require "sparks"

local VICTORY_LAP = time.seconds(5)

checkpoints.set_up(scene)
local coin_count = coins.set_up(scene)
machines.set_up(scene)

local function get_ready(player)
    player.state.started = nil
    player.state.finished = nil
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
    player.state.finished = true
    local seconds = (time.now() - (player.state.started or 0)) / 30
    print(string.format("%s finished in %.1f s with %d of %d coins", player.name, seconds, player.state.coins, coin_count))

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
