-- What each tag in the scene does. Give a part one of these tags and it comes alive.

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

local function burn(player)
    player:respawn()
    net.send(player, "ouch")
end

function behaviours.burns(part)
    part.touched:connect(burn)
end

-- Shoots up out of the floor every three seconds, and burns. data = {delay = seconds, height = ...}
function behaviours.puffs(part)
    local home = part.pos
    part.touched:connect(burn)
    task.wait(time.seconds(part.data.delay))
    while true do
        part:play_sound("steam")
        part:tween({pos = home + vec(0, part.data.height, 0)}, 6, {ease = "out"})
        task.wait(time.seconds(1))
        part:tween({pos = home}, 6, {ease = "in"})
        task.wait(time.seconds(2))
    end
end

-- Rides to the end of its belt and drops off, over and over. data = {by = {x, y, z}, seconds = ...}
function behaviours.cargo(part)
    local home, far = part.pos, part.pos + part.data.by
    while true do
        part:tween({pos = far}, time.seconds(part.data.seconds)).finished:wait()
        part:tween({pos = far - vec(0, 5, 0)}, 15, {ease = "in"}).finished:wait()
        part.pos = home
    end
end

-- Goes down while it is stood on, and bobs back up.
function behaviours.sinks(part)
    local home = part.pos
    part.touched:connect(function()
        part:play_sound("creak")
        part:tween({pos = home - vec(0, 3.2, 0)}, time.seconds(3), {ease = "in"})
    end)
    part.touch_ended:connect(function() part:tween({pos = home}, time.seconds(1), {ease = "out"}) end)
end

-- Flickers, vanishes and comes back, every four seconds. data = {delay = seconds}
function behaviours.blinks(part)
    task.wait(time.seconds(part.data.delay))
    while true do
        part.collides, part.transparency = true, 0
        task.wait(time.seconds(2.2))
        part:tween({transparency = 0.5}, 3, {loop = true, reverse = true})
        task.wait(time.seconds(0.6))
        part.collides, part.transparency = false, 0.75
        task.wait(time.seconds(1.2))
    end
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
