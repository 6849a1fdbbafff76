-- The level select, and the result of a solved level.

local levels = require "levels"
local progress = require "progress"

local GOLD, UNLIT = "#ffd23f", "#4a5088"

local me = session.me
local picker, result = ui.load("levels"), ui.load("result")
local menus = {}

local function light_stars(row, count)
    for index, star in ipairs(row:children()) do star.color = index <= count and GOLD or UNLIT end
end

local function play(number)
    ui.close(picker)
    ui.close(result)
    net.send("play", number)
end

for number, level in ipairs(levels) do
    local button = picker:find("grid/" .. number)
    button.activated:connect(function() play(number) end)
    button.focused:connect(function(gained)
        if not gained then return end
        picker:find("name").text = level.name
        picker:find("best"):format("Best {}  Par {}", progress.best(me, number) or "-", level.par)
    end)
end

function menus.open_levels()
    for number in ipairs(levels) do
        local button = picker:find("grid/" .. number)
        button.enabled = progress.is_unlocked(me, number)
        light_stars(button:find("stars"), progress.stars(number, progress.best(me, number)))
    end
    ui.open(picker)
    ui.focus(picker:find("grid/" .. me.state.level))
end

local function next_level()
    return levels[me.state.level + 1] and me.state.level + 1 or progress.first_unsolved(me)
end

function menus.open_result(moves)
    local number = me.state.level
    local stars = progress.stars(number, moves)
    local praise = stars == 3 and "Perfect!" or "Delivered!"
    result:find("title").text = next_level() and praise or "All the post is in. Thank you!"
    result:find("score"):format("{} moves  Best {}", moves, progress.best(me, number))
    result:find("buttons/next").enabled = next_level() ~= nil
    light_stars(result:find("stars"), stars)
    ui.open(result)
end

result:find("buttons/next").activated:connect(function() play(next_level()) end)
result:find("buttons/again").activated:connect(function() play(me.state.level) end)
result:find("buttons/levels").activated:connect(menus.open_levels)
-- There is nothing to go back to on a solved board.
result.back:connect(function() return true end)

return menus
