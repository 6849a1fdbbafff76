-- A player's story so far. It is kept in `player.state`, for everyone to read, and in their save.

local progress = {}

progress.changed = signal.new()
progress.sail_won = signal.new()

local SAVED = {
    "coins", "hat", "won",
    "red", "orange", "yellow", "green", "blue", "violet",
    "met_mayor", "met_baker", "met_granny", "met_dot", "mushroom1", "mushroom2", "mushroom3",
    "boots", "lantern", "party", "horns", "duck", "crown",
}
local KEPT_ON_RESTART = {"hat", "party", "horns", "duck", "crown"}

function progress.load(player)
    for _, key in ipairs(SAVED) do player.state[key] = player.save:get(key) end
    player.state.coins = player.state.coins or 0
    progress.changed:fire(player)
end

function progress.set(player, key, value)
    player.state[key] = value
    if table.find(SAVED, key) then player.save:set(key, value) end
    progress.changed:fire(player)
end

function progress.add_coins(player, count)
    progress.set(player, "coins", math.min(player.state.coins + count, 99))
end

function progress.give_sail(player, id)
    if player.state[id] then return end
    progress.set(player, id, true)
    net.send(player, "sail", id)
    progress.sail_won:fire(player, id)
end

function progress.restart(player)
    for _, key in ipairs(SAVED) do
        if not table.find(KEPT_ON_RESTART, key) then player.save:set(key, nil) end
    end
    progress.load(player)
end

return progress
