-- The script of all three scenes. It runs once for each of them, with its own `scene`.

local checkpoints = require "checkpoints"
local coins = require "coins"
local machines = require "machines"
local run = require "run"

checkpoints.set_up(scene)
machines.set_up(scene)
local put_coins_back = coins.set_up(scene)

local function get_ready(player)
    if player.scene ~= scene then return end
    checkpoints.reset(player)
    put_coins_back(player)
    task.wait(2) -- a held stick waits for the new scene to show
    player.frozen = false
end

scene.player_entered:connect(get_ready)
run.restarted:connect(get_ready)

local start_line = scene:find("gate/line")
if start_line then start_line.touched:connect(run.start_clock) end

local star = scene:find("summit/star")
star:tween({pos = star.pos + vec(0, 0.4, 0)}, 25, {ease = "in_out", loop = true, reverse = true})
star.touched:connect(run.reach_star)
