-- Brings a room to life. A node that is tagged "entity", "block" or "command" has the rest in its `data`.

local commands = require "world/commands"
local kinds = require "world/kinds"
local world = require "world"

-- More than this many take turns, so that a full room stays within a tick's budget.
local MOST_TICKED = 8
local STILL = vec(0, 0, 0)

local rooms = {}

local function hooks_of(kind)
    local hooks = kinds[kind] and require(kinds[kind]) or {}
    if type(hooks) ~= "table" then error("the hooks of " .. kind .. " must return a table") end
    return hooks
end

local function connect(thing, hooks)
    local node = thing.node
    if hooks.touch then node.touched:connect(function(player) hooks.touch(thing, player) end) end
    if hooks.leave then node.touch_ended:connect(function(player) hooks.leave(thing, player) end) end
    if hooks.use then node.used:connect(function(player) hooks.use(thing, player) end) end
    if hooks.load then hooks.load(thing) end
end

-- An entity outlasts its node, which goes when the last player leaves the room.
local function entity_for(node, room)
    local data = node.data
    local given = data.entity
    data.entity = nil -- Or each change to it would be sent to every client.
    local entity = world.entities[given.id] or given
    world.entities[entity.id] = entity
    entity.node, entity.room = node, room
    entity.state = entity.state or {}
    entity.animation = entity.animation or {}
    entity.inventory = entity.inventory or {}
    if entity.pos then node.pos = entity.pos end
    if entity.rot then node.rot = entity.rot end
    return entity
end

local function wake(entity, ticking)
    if entity.state.gone then return entity.node:destroy() end
    local animation = entity.animation
    if animation.name and entity.node.model then
        entity.node:play(animation.name, {loop = animation.loop, speed = animation.speed})
    end
    local hooks = hooks_of(entity.kind)
    if entity.watched then return end -- Another builder holds its claim, and runs its hooks.
    connect(entity, hooks)
    if hooks.tick then ticking[#ticking + 1] = entity end
end

-- Each is a task of its own, so it has a whole handler's allowance.
local function take_turns(ticking)
    local period = math.ceil(#ticking / MOST_TICKED)
    for place, entity in ipairs(ticking) do
        local tick = hooks_of(entity.kind).tick
        task.spawn(function()
            if place % period > 0 then task.wait(place % period) end
            task.every(period, function()
                if entity.node.exists then tick(entity, period) end
            end)
        end)
    end
end

-- A steady spin or drift is part of how the room was built, and starts afresh each time.
local function note_places(room)
    for node, entity in pairs(room.entities) do
        if node.exists and node.velocity == STILL then entity.pos = node.pos end
        if node.exists and node.spin == 0 then entity.rot = node.rot end
    end
end

function rooms.open(scene)
    local room = {scene = scene, entities = {}, commands = commands.list(scene)}
    for _, node in ipairs(scene:tagged("block")) do
        connect({node = node, room = room, state = node.data.state or {}}, hooks_of(node.data.kind))
    end
    local entities, ticking = {}, {}
    for place, node in ipairs(scene:tagged("entity")) do
        entities[place] = entity_for(node, room)
        room.entities[node] = entities[place]
    end
    for _, entity in ipairs(entities) do
        if entity.node.exists then wake(entity, ticking) end
    end
    take_turns(ticking)
    scene.player_left:connect(function()
        if #scene:players() == 0 then note_places(room) end
    end)
end

return rooms
