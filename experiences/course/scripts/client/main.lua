-- The HUD, and what only this player hears and feels.

local results = require "results"
local stages = require "stages"

local FIREWORKS = {"#ff5a52", "#ffd23f", "#58f08a", "#5ab8ff", "#d08cff"}

local hud = ui.load("hud")
local coins, clock, best, banner = hud:find("coins"), hud:find("clock"), hud:find("best"), hud:find("stage")
local me = session.me
local state = me.state

local function refresh()
    coins:format("{}/{}", state.coins, session.state.coins)
    clock:format("{:time}", state.finished or time.now() - (state.started or time.now()))
    best.visible = state.best ~= nil
    if state.best then best:find("time"):format("Best {:time}", state.best) end
end
refresh()
session.tick:connect(refresh)

local function announce_stage()
    banner:find("title"):format("{} of {}: {}", state.stage, #stages, stages[state.stage].title)
    banner.visible = true
    banner.pos = {0, 0}
    banner:tween({pos = {0, -12}}, 10, {ease = "out"})
    task.wait(time.seconds(3))
    banner.visible = false
end
task.spawn(announce_stage)
session.scene_changed:connect(announce_stage)

net.on("coin", function(pos)
    audio.play("ws/coin")
    effects.burst{pos = pos, color = "#ffe14a", count = 6}
end)

net.on("checkpoint", function()
    audio.play("checkpoint")
    ui.toast("Checkpoint!")
end)

net.on("ouch", function()
    audio.play("ws/hurt")
    camera.shake(0.25, 10)
    effects.burst{pos = me.eye, color = "#ff5a52", count = 8}
end)

net.on("warp", function(ticks)
    audio.play("warp")
    effects.fade("#ffffff", ticks)
end)

net.on("finished", function(is_best)
    audio.play("ws/win")
    results.fill(is_best)
    for _ = 1, 6 do
        local offset = vec(random.int(-2, 2), random.int(1, 2), random.int(-2, 2))
        effects.burst{pos = me.eye + offset, color = random.pick(FIREWORKS), count = 12}
        task.wait(8)
    end
    results.open()
end)

net.on("results", results.open)
