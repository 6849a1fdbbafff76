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

function hooks.load(block)
    block.node.entered:connect(function(node)
        local entity = block.room.entities[node] or {node = node, state = {}, inventory = {}}
        if not entity.watched then commands.fire(block.room, block.state.channel, entity) end
    end)
end

function hooks.touch(block, player)
    if count_touch(block, player, 1) == 1 then commands.fire(block.room, block.state.channel, player) end
end

function hooks.leave(block, player)
    count_touch(block, player, -1)
end

return hooks
