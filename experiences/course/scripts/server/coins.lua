-- Every player has their own set of coins: one that they have taken is hidden from them alone.

local coins = {}

-- Returns a function that gives a player a fresh set.
function coins.set_up(scene)
    local all = scene:tagged("coin")
    local taken = {} -- by player, then by coin
    for _, coin in ipairs(all) do
        coin.touched:connect(function(player)
            if not taken[player] or taken[player][coin] or player.state.finished then return end
            taken[player][coin] = true
            player.state.coins = player.state.coins + 1
            coin:hide_from(player, true)
            net.send(player, "coin", coin.world_pos)
        end)
    end
    scene.player_left:connect(function(player) taken[player] = nil end)

    return function(player)
        taken[player] = {}
        for _, coin in ipairs(all) do coin:hide_from(player, false) end
    end
end

return coins
