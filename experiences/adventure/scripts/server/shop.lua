-- Penny's till. A client asks for an item by its id, and everything else is checked here.

local goods = require "goods"
local progress = require "progress"

local REACH = 6
local BOOTS_JUMP, PLAIN_JUMP = 2.6, 1.3

local shop = {}

-- Returns whether it worked, and what Penny says. Choosing a hat that is owned puts it on or takes it off.
function shop.buy(player, id)
    local item, state, penny = goods.find(id), player.state, player.scene:find("penny")
    if not item or not penny or penny.pos:distance(player.pos) > REACH then return false, "Come to the counter!" end

    if state[id] then
        if not item.hat then return false, "You have that already. Look down." end
        progress.set(player, "hat", state.hat ~= id and id or nil)
        return true, state.hat and "Oh, it's so you." or "Your head, your choice."
    end
    if not item.price then return false, "Mend the windmill, then we'll talk." end
    if state.coins < item.price then return false, "Not enough coins. Try the ground." end

    progress.add_coins(player, -item.price)
    progress.set(player, id, true)
    if item.hat then progress.set(player, "hat", id) end
    return true, "Sold! No refunds."
end

function shop.equip(player)
    local state = player.state
    player.jump_height = state.boots and BOOTS_JUMP or PLAIN_JUMP
    player.avatar = {hat = state.hat and "hats/" .. state.hat or false}
end

return shop
