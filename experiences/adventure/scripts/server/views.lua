-- Players share a scene but not a story, so each sees only the nodes that fit their own progress.

local progress = require "progress"

local views = {}

-- Returns `show_when(node, rule)`, which shows a node to those for whom `rule(state, player)` is true.
function views.set_up(scene)
    local rules = {} -- by node

    local function refresh(player)
        if player.scene ~= scene then return end
        local state = player.state
        for node, rule in pairs(rules) do
            if node.exists then node:hide_from(player, not rule(state, player)) else rules[node] = nil end
        end
    end
    scene.player_entered:connect(refresh)
    progress.changed:connect(refresh)

    return function(node, rule)
        rules[node] = rule
        for _, player in ipairs(scene:players()) do node:hide_from(player, not rule(player.state, player)) end
    end
end

return views
