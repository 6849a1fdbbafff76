-- What each tag in the scene does. Give a part one of these tags and it comes alive.

local sparks = require "sparks"

local behaviours = {}

-- Goes there and back, resting at each end. data = {by = {x, y, z}, seconds = ...}
function behaviours.lift(part)
    local stops = {part.pos + part.data.by, part.pos}
    while true do
        for _, stop in ipairs(stops) do
            task.wait(time.seconds(0.8))
            part:tween({pos = stop}, time.seconds(part.data.seconds), {ease = "in_out"}).finished:wait()
        end
    end
end

-- Throws a player upward. data = {speed = ...}
function behaviours.spring(part)
    local size = part.size
    part.touched:connect(function(player)
        player:push({0, part.data.speed - player.velocity.y, 0})
        part:play_sound("spring")
        part.size = size
        part:tween({size = vec(size.x * 1.25, size.y, size.z * 1.25)}, 4, {reverse = true})
    end)
end

function behaviours.splashes(part)
    part.touched:connect(function(player) player:play_sound("splash") end)
end

function behaviours.burns(part)
    part.touched:connect(function(player)
        sparks.burst(part.scene, player.eye, part.color)
        player:respawn()
        net.send(player, "ouch")
    end)
end

-- Drops away soon after it is stood on, then comes back.
function behaviours.crumbles(part)
    local home, color = part.pos, part.color
    while true do
        part.touched:wait()
        part:tween({color = "#ff7a6e"}, 18).finished:wait()
        part:tween({pos = home - vec(0, 9, 0)}, 20, {ease = "in"}).finished:wait()
        task.wait(time.seconds(1))
        part:tween({pos = home, color = color}, 25, {ease = "out"}).finished:wait()
    end
end

local machines = {}

function machines.set_up(scene)
    for tag, behaviour in pairs(behaviours) do
        for _, part in ipairs(scene:tagged(tag)) do task.spawn(behaviour, part) end
    end
end

return machines
