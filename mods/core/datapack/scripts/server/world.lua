-- What a world's hooks and scripts share: inventories, messages, signals and the entities themselves.
-- `who` is a player or an entity.

local items = require "world/items"

local world = {
    entities = {}, -- By ID: those of every room that has been loaded.
}

local MOST_OF_AN_ITEM = 1000000

local inventories = {}
local signals = {}

session.player_left:connect(function(player) inventories[player] = nil end)

function world.is_player(who)
    return typeof(who) == "player"
end

-- How many of each item, by its ID. Change it with `give` and `take`, which tell the HUD.
function world.inventory(who)
    if not world.is_player(who) then return who.inventory end
    inventories[who] = inventories[who] or {}
    return inventories[who]
end

function world.count(who, item)
    return world.inventory(who)[item] or 0
end

function world.give(who, item, count)
    local total = math.clamp(world.count(who, item) + (count or 1), 0, MOST_OF_AN_ITEM)
    total = total > 0 and total or nil
    world.inventory(who)[item] = total
    if world.is_player(who) and items[item] then who.state[item] = total end
end

-- False, with nothing taken, if there are too few.
function world.take(who, item, count)
    count = count or 1
    if world.count(who, item) < count then return false end
    world.give(who, item, -count)
    return true
end

function world.say(player, text)
    net.send(player, "world/say", text)
end

-- What command blocks fire, with who set them off.
function world.signal(name)
    signals[name] = signals[name] or signal.new()
    return signals[name]
end

-- It stays gone when its room loads again.
function world.remove(entity)
    entity.state.gone = true
    entity.node:destroy()
end

-- Plays an animation of its model, now and whenever its room loads. Nil stops it.
function world.animate(entity, name, options)
    local animation = entity.animation
    animation.name, animation.loop, animation.speed = name, options and options.loop, options and options.speed
    if name then entity.node:play(name, options) else entity.node:stop() end
end

return world
