-- A radar and a swarm of particles, worked out again in every tick.

local me = session.me
local coins = me.scene:tagged("coin")
local radar, clock = "", ""

local particles = {}
for index = 1, 88 do particles[index] = {x = 0.0, y = index / 10, vx = index / 100, vy = 0.0} end

session.tick:connect(function()
    local pos, nearest = me.pos, math.huge
    for _, coin in ipairs(coins) do nearest = math.min(nearest, coin.pos:distance(pos)) end
    radar = string.format("%d points, %.1f to a coin", me.state.score, nearest)
    if time.now() % 10 == 0 then net.send("nearest", nearest) end

    for index = 1, #particles do
        local particle = particles[index]
        particle.x, particle.y = particle.x + particle.vx, particle.y + particle.vy
        particle.vy = particle.vy - 0.03
        if particle.y < 0 then particle.x, particle.y, particle.vy = 0.0, 0.0, 0.5 end
    end
end)

net.on("clock", function(now) clock = ("%d:%02d"):format(now // 1800, now // 30 % 60) end)
task.every(30, function() print(clock, radar) end)
