-- Spends nearly all of the server's budget in every tick, on what games do: steering, queries, scores, messages.

local FLOCKS = 4 -- One for each player.

local arena = session.scene("arena")

for index, lift in ipairs(arena:tagged("lift")) do
    lift:tween({pos = lift.pos + vec(index % 2, 2, 0)}, 40 + index, {ease = "in_out", loop = true, reverse = true})
end

local function score(player)
    player.state.score = player.state.score + 1
end

session.player_joined:connect(function(player) player.state.score = 0 end)
for _, coin in ipairs(arena:tagged("coin")) do coin.touched:connect(score) end
for _, zone in ipairs(arena:tagged("zone")) do
    zone.touched:connect(score)
    zone.entered:connect(function(node) node.color = {random.int(0, 255), 90, 200} end)
end

local drones = {}
for index, node in ipairs(arena:tagged("drone")) do
    drones[index] = {node = node, x = node.pos.x, z = node.pos.z, vx = 0.0, vz = 0.0}
end

-- A drone heads for its target and keeps clear of the other drones.
local function steer(drone, target)
    local x, z = drone.x, drone.z
    local vx, vz = drone.vx * 0.9 + (target.x - x) * 0.002, drone.vz * 0.9 + (target.z - z) * 0.002
    for index = 1, #drones do
        local other = drones[index]
        local dx, dz = x - other.x, z - other.z
        local push = 0.05 / (dx * dx + dz * dz + 0.1)
        vx, vz = vx + dx * push, vz + dz * push
    end
    drone.x, drone.z, drone.vx, drone.vz = x + vx, z + vz, vx, vz
    drone.node.pos = vec(drone.x, 2.8, drone.z)
end

for flock = 1, FLOCKS do
    session.tick:connect(function()
        local players = session.players()
        local target = players[(flock - 1) % #players + 1].pos
        for index = flock, #drones, FLOCKS do steer(drones[index], target) end
    end)
end

session.tick:connect(function()
    local ranking = session.players()
    for _, player in ipairs(ranking) do
        local hit = arena:raycast(player.eye, vec(0, -0.3, -1):rotate(player.heading), 12, {player})
        player.state.range = hit and math.floor(hit.distance) or 0
    end
    table.sort(ranking, function(a, b) return a.state.score > b.state.score end)
    session.state.leader = string.format("%s: %d", ranking[1].name, ranking[1].state.score)
end)

task.every(5, function() net.broadcast("clock", time.now()) end)
net.on("nearest", function(player, distance) player.state.nearest = distance end)
