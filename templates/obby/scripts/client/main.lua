local hud = ui.load("hud")
local clock, best = hud:find("clock"), hud:find("best")
local state = session.me.state

session.tick:connect(function()
    if state.started then clock:format("{:time}", time.now() - state.started) end
    if state.best then best:format("Best {:time}", state.best) end
end)

net.on("record", function() ui.toast("A new best time!") end)
