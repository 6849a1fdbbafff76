-- What command blocks do. `who` set off the trigger: a player, or an entity that moved into it.

local world = require "world"

-- A longer list goes on in the next tick.
local MOST_IN_A_TICK = 16

local commands = {}
local actions = {}

function actions.give(command, who)
    world.give(who, command.item, command.count)
    if world.is_player(who) then who:play_sound("ws/coin") end
end

function actions.message(command, who, room)
    for _, player in ipairs(world.is_player(who) and {who} or room.scene:players()) do
        world.say(player, command.text)
    end
end

function actions.signal(command, who)
    world.signal(command.signal):fire(who)
end

-- An entity stays in its room.
function actions.teleport(command, who)
    if world.is_player(who) then
        if command.room then who:go_to(command.room) end
        who:teleport(command.to)
    elseif not command.room then
        who.node.pos = command.to
    end
end

-- By channel, in the order of the scene's file.
function commands.list(scene)
    local channels = {}
    for _, node in ipairs(scene:tagged("command")) do
        local command = node.data
        channels[command.channel] = channels[command.channel] or {}
        table.insert(channels[command.channel], command)
    end
    return channels
end

function commands.fire(room, channel, who)
    for place, command in ipairs(room.commands[channel] or {}) do
        if place % MOST_IN_A_TICK == 0 then task.wait() end
        if not (world.is_player(who) and who or who.node).exists then return end
        actions[command.action](command, who, room)
    end
end

return commands
