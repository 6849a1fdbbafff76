-- Dot's race from the start line to the bell. `state.deadline` is the tick at which a runner's time is up.

local place = require "place"
local progress = require "progress"

local LIMIT = time.seconds(15)

local dash = {}

function dash.stop(player)
    if player.exists and player.state.deadline then progress.set(player, "deadline", nil) end
end

local function start(player)
    if not player.state.met_dot or player.state.blue then return end
    local deadline = time.now() + LIMIT
    progress.set(player, "deadline", deadline)
    player:play_sound("pick")
    task.wait(LIMIT)
    if not player.exists or player.state.deadline ~= deadline then return end
    dash.stop(player)
    net.send(player, "notice", "Too slow! Back to the start line.", "no")
    place.behind_fade(player, function() player:respawn() end)
end

function dash.set_up(scene)
    scene:find("start_line").touched:connect(start)
    scene.player_left:connect(dash.stop)

    local bell = scene:find("bell")
    bell.touched:connect(function(player)
        bell:play("ring")
        bell:play_sound("bell")
        if not player.state.deadline then return end
        dash.stop(player)
        progress.give_sail(player, "blue")
        task.wait(time.seconds(2.5))
        if player.scene == scene then place.behind_fade(player, function() player:respawn() end) end
    end)
end

return dash
