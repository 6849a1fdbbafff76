-- Resumes a saved game. An export has none, and so never runs this.

local world = require "world"

return function(saved)
    -- The program reads this between ticks, and writes it back to the world.
    local ledger = {entities = world.entities}
    world_ledger = ledger -- luacheck: globals world_ledger

    session.player_joined:once(function(player)
        for item, count in pairs(saved.inventory or {}) do world.give(player, item, count) end
        if saved.pos then player:teleport(saved.pos, saved.heading) end
        ledger.inventory = world.inventory(player)
    end)
end
