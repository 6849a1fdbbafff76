-- Passing a flag raises it, and that is where the player comes back after a fall.

local GREEN = "#4fd65f"

local checkpoints = {}

function checkpoints.set_up(scene)
    for _, checkpoint in ipairs(scene:tagged("checkpoint")) do
        local pad, flag = checkpoint:find("pad"), checkpoint:find("flag")
        local raised = flag.pos + vec(0, 1.75, 0)
        checkpoint.touched:connect(function(player)
            if checkpoint.data.number <= player.state.checkpoint then return end
            player.state.checkpoint = checkpoint.data.number
            player.spawn = pad
            net.send(player, "checkpoint")
            flag:tween({pos = raised, color = GREEN}, 15, {ease = "out"})
            pad:tween({color = GREEN}, 15)
        end)
    end
end

function checkpoints.reset(player)
    player.state.checkpoint = 0
    player.spawn = nil
end

return checkpoints
