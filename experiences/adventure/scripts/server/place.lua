-- What every scene has: coins, doors and the guiding arrow.

local guide = require "guide"
local progress = require "progress"
local views = require "views"

local FADE_TICKS = 10

local place = {}

-- Moves a player while their screen is dark.
function place.behind_fade(player, move)
    if player.frozen then return end
    player.frozen = true
    net.send(player, "fade", FADE_TICKS)
    task.wait(FADE_TICKS)
    if not player.exists then return end
    player.frozen = false
    move()
end

function place.travel(player, to)
    local spawn = to == "village" and "from_" .. player.scene.name or nil
    place.behind_fade(player, function() player:go_to(to, spawn) end)
end

-- Coins are back on every visit, so nobody who spends theirs on hats is stuck without boots.
local function set_up_coins(scene)
    local coins, taken = scene:tagged("coin"), {} -- by player, then by coin
    for _, coin in ipairs(coins) do
        coin.touched:connect(function(player)
            if not taken[player] or taken[player][coin] then return end
            taken[player][coin] = true
            coin:hide_from(player, true)
            progress.add_coins(player, 1)
            net.send(player, "sparkle", "ws/coin", coin.world_pos, "#ffe14a")
        end)
    end
    scene.player_entered:connect(function(player)
        taken[player] = {}
        for _, coin in ipairs(coins) do coin:hide_from(player, false) end
    end)
    scene.player_left:connect(function(player) taken[player] = nil end)
end

-- Returns the scene's `show_when`.
function place.set_up(scene)
    local show_when = views.set_up(scene)
    guide.set_up(scene, show_when)
    set_up_coins(scene)
    for _, door in ipairs(scene:tagged("door")) do
        door.touched:connect(function(player) place.travel(player, door.data.to) end)
    end
    return show_when
end

return place
