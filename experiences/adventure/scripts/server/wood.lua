local escort = require "escort"
local place = require "place"
local progress = require "progress"
local villagers = require "villagers"

local BOUNCE = 18

local show_when = place.set_up(scene)

villagers.add(scene, "granny")
escort.set_up(scene, show_when)

for _, mushroom in ipairs(scene:tagged("mushroom")) do
    show_when(mushroom, function(state) return not state[mushroom.name] end)
    mushroom.touched:connect(function(player)
        if player.state[mushroom.name] then return end
        progress.set(player, mushroom.name, true)
        net.send(player, "sparkle", "pick", mushroom.world_pos, "#d8a8ff")
    end)
end

local toadstool = scene:find("toadstool")
toadstool.touched:connect(function(player)
    player:push({0, BOUNCE - player.velocity.y, 0})
    toadstool:play("boing")
    toadstool:play_sound("boing")
end)

-- The picture repeats every 2 units, so sliding down by 2 over and over never shows a seam.
local falls = scene:find("falls")
falls:tween({pos = falls.pos - vec(0, 2, 0)}, 14, {loop = true})

-- The camera trails outside the hollow, so the water must not be drawn for whoever is in it.
local hollow = scene:find("hollow")
hollow.touched:connect(function(player) falls:hide_from(player, true) end)
hollow.touch_ended:connect(function(player) falls:hide_from(player, false) end)

local chest = scene:find("chest")
chest.used:connect(function(player)
    chest:play("open")
    if player.state.green then return net.send(player, "notice", "Nothing left but a damp sock.", "no") end
    progress.give_sail(player, "green")
end)
