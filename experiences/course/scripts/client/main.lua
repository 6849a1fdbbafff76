-- The HUD, and what only this player hears and feels.

local hud = ui.load("hud")
local coins, clock, best, result = hud:find("coins"), hud:find("clock"), hud:find("best"), hud:find("result")
local state = session.me.state

local function refresh()
    coins:format("{}/{}", state.coins, session.state.coins)
    clock:format("{:time}", state.finished or time.now() - (state.started or time.now()))
    best.visible = state.best ~= nil
    if state.best then best:find("time"):format("Best {:time}", state.best) end
    result.visible = state.finished ~= nil
end
refresh()
session.tick:connect(refresh)

net.on("checkpoint", function()
    audio.play("ws/coin", {pitch = 0.6})
    ui.toast("Checkpoint!")
end)

net.on("ouch", function()
    audio.play("ws/hurt")
    camera.shake(0.25, 10)
end)

net.on("finished", function(is_best)
    audio.play("ws/win")
    result:find("title").text = is_best and "A new best time!" or "You made it!"
    result:find("score"):format("{:time} with {} of {} coins", state.finished, state.coins, session.state.coins)
    result.pos = {0, 0}
    result:tween({pos = {0, -20}}, 12, {ease = "out"})
end)
