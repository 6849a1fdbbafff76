-- A sail that has been won whirls up from the player, on its way back to the mill.

local quests = require "quests"

local prize = {}

function prize.shrink(sail)
    sail:pose("sail", {scale = {0.7, 0.45, 0.7}})
end

function prize.send_home(player, id)
    local from = player.pos + vec(0, 2, 0)
    local sail = player.scene:add{pos = from, size = {1, 1, 1}, model = "sail", color = quests[id].color,
        collides = false, spin = 400}
    prize.shrink(sail)
    task.wait(time.seconds(0.7))
    sail:tween({pos = from + vec(0, 16, 0)}, time.seconds(1.5), {ease = "in"})
    task.wait(time.seconds(1.5))
    sail:destroy()
end

return prize
