-- A puff of small glowing blocks. The engine moves and shrinks them, so they cost no work after this call.

local COLORS = {"#ff5a52", "#ffd23f", "#58f08a", "#5ab8ff", "#d08cff"}
local COUNT, TICKS = 6, 14

local sparks = {}

function sparks.burst(scene, pos, color)
    local puff = scene.parts_left > COUNT and scene:add{pos = pos}
    if not puff then return end
    color = color or random.pick(COLORS)
    for index = 1, COUNT do
        local spark = puff:add{
            size = {0.25, 0.25, 0.25}, color = color, material = "neon", collides = false,
            velocity = vec(3, random.int(0, 4), 0):rotate(index * 360 / COUNT),
        }
        spark:tween({size = {0.02, 0.02, 0.02}}, TICKS, {ease = "in"})
    end
    task.delay(TICKS, function() puff:destroy() end)
end

return sparks
