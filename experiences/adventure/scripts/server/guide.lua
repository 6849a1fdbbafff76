-- Hangs an arrow over each player's goal, or over the way to it, that only they can see.

local progress = require "progress"
local quests = require "quests"

local guide = {}

local function find_target(player)
    local scene = player.scene
    local _, place, name = quests.goal(player)
    if place and place ~= scene.name then return scene:find("to_" .. place) or scene:find("to_village") end
    return name and scene:find(name)
end

local function add_arrow(target)
    local height = target.data and target.data.arrow or 1.6
    local arrow = target:add{name = "arrow", pos = {0, height, 0}, size = {0.8, 0.8, 0.8}, model = "arrow",
        collides = false, spin = 150}
    arrow:tween({pos = {0, height + 0.4, 0}}, 12, {ease = "in_out", loop = true, reverse = true})
    return arrow
end

function guide.set_up(scene, show_when)
    local arrows = {} -- by player

    local function remove(player)
        if arrows[player] then arrows[player]:destroy() end
        arrows[player] = nil
    end

    local function point(player)
        if player.scene ~= scene then return end
        local target = find_target(player)
        if arrows[player] and arrows[player].parent == target then return end
        remove(player)
        if not target then return end
        arrows[player] = add_arrow(target)
        show_when(arrows[player], function(_, viewer) return viewer == player end)
    end

    scene.player_entered:connect(point)
    progress.changed:connect(point)
    scene.player_left:connect(remove)
end

return guide
