-- Leading Pip home. Each player has a Pip of their own, whom the others cannot see.

local cast = require "cast"
local conversation = require "people/pip"
local dialogue = require "dialogue"
local progress = require "progress"
local villagers = require "villagers"

local escort = {}

function escort.set_up(scene, show_when)
    local lost, home = scene:find("lost").pos, scene:find("doorstep").pos
    local pips = {} -- by player

    scene.player_entered:connect(function(player)
        local pip = scene:add_figure{name = "pip", pos = player.state.orange and home or lost, rot = 135,
            avatar = cast.pip.look, prompt = "Talk", walk_speed = 5.5, data = {leader = player.id}}
        pips[player] = pip
        show_when(pip, function(_, viewer) return viewer == player end)
        pip.used:connect(function(user)
            if user ~= player then return end
            villagers.face(pip, player.pos)
            dialogue.start(player, "pip", pip, conversation)
        end)
    end)

    scene.player_left:connect(function(player)
        pips[player]:destroy()
        pips[player] = nil
        if player.exists then progress.set(player, "leading", nil) end
    end)

    -- He has no prompt while he follows, or it would get in the way of Granny's.
    progress.changed:connect(function(player)
        local pip, state = pips[player], player.state
        if not pip then return end
        pip.prompt = not state.leading and "Talk" or nil
        pip:follow(state.leading and player or nil)
        if state.orange then pip:walk_to(home) end
    end)

    scene:find("brook").entered:connect(function(node)
        for player, pip in pairs(pips) do
            if pip == node and player.state.leading then
                progress.set(player, "leading", nil)
                pip.pos = lost
                net.send(player, "notice", "Wet socks! Pip has run back.", "splash")
            end
        end
    end)
end

-- Whether the Pip that a player leads has kept up with them.
function escort.is_near(player)
    for _, pip in ipairs(player.scene:search("pip")) do
        if pip.data.leader == player.id then return pip.pos:distance(player.pos) < 6 end
    end
end

return escort
