-- A player's fewest moves for each level. The server keeps them in the save, and copies them to `player.state` for the
-- client's menus.

local levels = require "levels"

local SKIPS = 1 -- so that one hard level does not end the game

local progress = {}

function progress.best(player, number)
    return player.state["best" .. number]
end

function progress.stars(number, moves)
    local par = levels[number].par
    if not moves then return 0 end
    return moves <= par and 3 or moves <= par * 1.5 and 2 or 1
end

function progress.first_unsolved(player)
    for number in ipairs(levels) do
        if not progress.best(player, number) then return number end
    end
end

function progress.is_unlocked(player, number)
    return levels[number] ~= nil and number <= player.state.solved + 1 + SKIPS
end

-- The rest is for the server.

function progress.load(player)
    local solved = 0
    for number in ipairs(levels) do
        local best = player.save:get("best" .. number)
        player.state["best" .. number] = best
        if best then solved = solved + 1 end
    end
    player.state.solved = solved
end

function progress.record(player, number, moves)
    if moves >= (progress.best(player, number) or math.huge) then return end
    player.save:set("best" .. number, moves)
    progress.load(player)
end

return progress
