local world = require "world"

return {
    touch = function(entity, player)
        world.give(player, entity.state.item, entity.state.count)
        player:play_sound("ws/coin")
        world.remove(entity)
    end,
}
