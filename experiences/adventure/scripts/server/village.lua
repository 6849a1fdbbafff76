local place = require "place"
local prize = require "prize"
local progress = require "progress"
local quests = require "quests"
local villagers = require "villagers"

local show_when = place.set_up(scene)

villagers.add(scene, "mayor")
villagers.add(scene, "baker")
villagers.add(scene, "penny")

-- The mill has a still set of sails and a turning one, since it may be mended for one player and not another.
local function add_sail(number, color, animation)
    local sail = scene:find("hub"):add{pos = {0, 0.5, 0}, size = {1, 1, 1}, model = "sail", color = color,
        animation = animation, collides = false}
    sail:pose("sail", {rot = {0, 0, 30 - 60 * number}})
    return sail
end

for number, sail in ipairs(quests.sails) do
    show_when(add_sail(number, sail.color), function(state) return state[sail.id] and not state.won end)
    show_when(add_sail(number, sail.color, "turn"), function(state) return state.won end)
end
show_when(scene:find("party"), function(state) return state.won end)

local yellow = scene:find("yellow")
yellow.color = quests.yellow.color
prize.shrink(yellow)
yellow.touched:connect(function(player) progress.give_sail(player, "yellow") end)
show_when(yellow, function(state) return not state.yellow end)

scene:find("to_cave").used:connect(function(player)
    if player.state.lantern then return place.travel(player, "cave") end
    net.send(player, "notice", "Too dark! Penny sells lanterns.", "no")
end)
