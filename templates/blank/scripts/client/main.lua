-- Runs for each player: their HUD, their camera and their controls.

local hud = ui.load("hud")

session.me.changed:connect(function(key, value)
    if key == "gems" then hud:find("gems"):format("Gems: {}", value) end
end)
