-- The camera, the HUD, and what the player hears and sees when something happens.

-- In a world that has this as its datapack, players start elsewhere.
while session.me.scene.name ~= "bay" do session.scene_changed:wait() end

require "controls"
local levels = require "levels"
local menus = require "menus"

local me = session.me
local hud = ui.load("hud")

camera.mode = "fixed"
camera.locked = true

-- Stands just far enough back for the whole level to fit between the HUD's bars, on a screen of any shape.
local function frame(map)
    local width, height = ui.size()
    local distance = math.max(#map * 1.15 + 1.2, #map[1] * 0.95 * height / width + 1.6)
    camera.subject = vec(0, 0, 0.65)
    camera.pos = vec(0, 0.85, 0.53) * distance + camera.subject
end

local function show_level()
    local level = levels[me.state.level]
    frame(level.map)
    hud:find("level/name"):format("{}. {}", me.state.level, level.name)
    hud:find("hint").text = level.hint
end

local function show_moves()
    hud:find("moves/count"):format("Moves {}  Par {}", me.state.moves, levels[me.state.level].par)
end

show_level()
show_moves()
me.changed:connect(function(key)
    if key == "level" then show_level() end
    if key == "level" or key == "moves" then show_moves() end
    if key == "playing" then
        hud:find("hint").visible = me.state.playing
        hud:find("buttons").visible = me.state.playing
    end
end)

input.on("levels", function()
    if me.state.playing then menus.open_levels() end
end)

net.on("splash", function(pos)
    audio.play("splash")
    effects.burst{pos = pos, color = "#d8f4ff", count = 10}
end)

net.on("delivered", function(pos)
    audio.play("deliver")
    effects.burst{pos = pos + vec(0, 0.7, 0), color = "#ffd23f", count = 8}
end)

net.on("solved", function(moves)
    task.wait(14)
    audio.play("solved")
    task.wait(16)
    menus.open_result(moves)
end)
