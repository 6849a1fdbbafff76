-- Every player has their own set of coins: one that they have taken is hidden from them alone.

local sparks = require "sparks"

local coins = {}
local taken = {} -- by player, then by coin

function coins.set_up(scene)
    local all = scene:tagged("coin")
    for _, coin in ipairs(all) do
        coin.touched:connect(function(player)
            if taken[player][coin] then return end
            taken[player][coin] = true
            player.state.coins = player.state.coins + 1
            coin:hide_from(player, true)
            player:play_sound("ws/coin")
            sparks.burst(scene, coin.world_pos, "#ffe14a")
        end)
    end
    scene.player_left:connect(function(player) taken[player] = nil end)
    return #all
end

function coins.reset(player)
    for coin in pairs(taken[player] or {}) do coin:hide_from(player, false) end
    taken[player] = {}
    player.state.coins = 0
end

return coins
