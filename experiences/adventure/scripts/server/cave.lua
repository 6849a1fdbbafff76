local dash = require "dash"
local dialogue = require "dialogue"
local place = require "place"
local riddles = require "people/frog"
local villagers = require "villagers"

place.set_up(scene)
dash.set_up(scene)
villagers.add(scene, "dot")

local frog = scene:find("frog")
frog.used:connect(function(player) dialogue.start(player, "frog", frog, riddles) end)

scene:find("lake").touched:connect(function(player)
    player:play_sound("splash")
    dash.stop(player)
    place.behind_fade(player, function() player:respawn() end)
end)
