local drill = require "drills"

local yard = session.scene("yard")
local markers = yard:tagged("marker")
local drilled = signal.new()

session.tick:connect(function()
    drilled:fire(drill(time.now(), markers))
end)

drilled:connect(function(name, text, share)
    local marker = markers[time.now() % #markers + 1]
    print(time.now(), name, text)
    marker.pos = vec(0, 1 + share * 2, -2 - share * 6):rotate(share * 170 - 85)
    marker:tween({color = {math.floor(share * 255), 120, 255 - math.floor(share * 255)}}, 9, {ease = "in_out"})
end)

task.spawn(function()
    while true do
        local _, _, share = drilled:wait()
        local shard = yard:add{pos = {share * 8 - 4, 3, -3}, size = {0.3, 0.2 + share, 0.3}, velocity = {share, -1, 0}}
        task.delay(20, function() shard:destroy() end)
        task.wait(random.int(1, 6))
    end
end)

yard:find("gate").touched:connect(function(player)
    print(player.name, "crosses at", player.pos, player.velocity:length())
    player:push(vec(0, 5, 1):rotate(random.number() * 360))
end)

session.player_joined:connect(function(player)
    task.every(10 + player.id, function()
        local hit = yard:raycast(player.eye, vec(0, -0.2, -1):rotate(time.now() * 1.7), 30, {player})
        if hit then net.send(player, "hit", hit.pos, hit.normal, hit.distance) end
    end)
end)

net.on("report", function(player, report)
    local keys = {}
    for key in pairs(report) do keys[#keys + 1] = tostring(key) end
    player.state.share = report.share
    return table.concat(keys, ","), report.at:distance(player.pos) * report.share
end)
