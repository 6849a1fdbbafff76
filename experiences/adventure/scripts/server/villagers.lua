-- Figures that stroll near their homes, and stop to talk.

local cast = require "cast"
local dialogue = require "dialogue"

local villagers = {}

function villagers.face(figure, pos)
    local way = pos - figure.pos
    figure.rot = math.deg(math.atan(-way.x, -way.z))
end

local function stroll(figure, home, distance)
    while true do
        task.wait(random.int(90, 180))
        if not dialogue.is_talking(figure) then
            figure:walk_to(home + vec(distance, 0, 0):rotate(random.int(0, 359)))
        end
    end
end

-- Their home is the node "homes/WHO", and what they say is the module "people/WHO".
function villagers.add(scene, who)
    local home, conversation = scene:find("homes/" .. who), require("people/" .. who)
    local figure = scene:add_figure{name = who, pos = home.pos, rot = home.rot, avatar = cast[who].look,
        prompt = "Talk", walk_speed = 1.4, data = {arrow = 2.8}}

    figure.used:connect(function(player)
        figure:follow(nil)
        villagers.face(figure, player.pos)
        dialogue.start(player, who, figure, conversation)
    end)
    if home.data.stroll > 0 then task.spawn(stroll, figure, home.pos, home.data.stroll) end
    return figure
end

return villagers
