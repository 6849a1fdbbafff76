local commands = require "world/commands"

local hooks = {}

-- Triggers that stand together may be several parts. A player fires them once, and again after leaving all.
local function count_touch(block, player, change)
    local room, channel = block.room, block.state.channel
    room.touches = room.touches or {}
    local key = player.id .. " " .. channel
    local count = math.max((room.touches[key] or 0) + change, 0)
    room.touches[key] = count > 0 and count or nil
    return count
end

-- No signal says that a moving part has left, so this looks whether it was in another of them before.
local function was_inside(block, node)
    block.visitor = node
    for _, other in ipairs(node.size and node.scene:overlap(node.world_pos, node.size) or {}) do
        local trigger = block.room.triggers[other]
        local is_fellow = trigger and trigger ~= block and trigger.state.channel == block.state.channel
        if is_fellow and trigger.visitor == node then return true end
    end
    return false
end

function hooks.load(block)
    local room = block.room
    room.triggers = room.triggers or {}
    room.triggers[block.node] = block
    block.node.entered:connect(function(node)
        local entity = room.entities[node] or {node = node, state = {}, inventory = {}}
        if entity.watched or was_inside(block, node) then return end
        commands.fire(room, block.state.channel, entity)
    end)
end

function hooks.touch(block, player)
    if count_touch(block, player, 1) == 1 then commands.fire(block.room, block.state.channel, player) end
end

function hooks.leave(block, player)
    count_touch(block, player, -1)
end

return hooks
