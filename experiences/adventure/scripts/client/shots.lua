-- Camera moves for conversations.

local GLIDE_TICKS = 10
local USUAL_PITCH = -11 -- level enough to see the mill and the clouds

local shots = {}

local gliding
local usual_distance = camera.distance

camera.pitch = USUAL_PITCH

local function glide(yaw, pitch, distance)
    if gliding then gliding:cancel() end
    local from_yaw, from_pitch, from_distance = camera.yaw, camera.pitch, camera.distance
    local turn = (yaw - from_yaw + 180) % 360 - 180
    gliding = task.spawn(function()
        for tick = 1, GLIDE_TICKS do
            local t = 1 - (1 - tick / GLIDE_TICKS) ^ 2
            camera.yaw = from_yaw + turn * t
            camera.pitch = math.lerp(from_pitch, pitch, t)
            camera.distance = math.lerp(from_distance, distance, t)
            task.wait(1)
        end
    end)
end

-- Looks past the player's shoulder, so that they do not hide whoever is at `pos`.
function shots.close_up(pos)
    local way = pos - session.me.pos
    glide(math.deg(math.atan(-way.x, -way.z)) + 40, -14, 3.8)
end

function shots.restore()
    glide(camera.yaw, USUAL_PITCH, usual_distance)
end

return shots
