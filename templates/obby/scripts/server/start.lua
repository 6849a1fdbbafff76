-- Checkpoints, lava and the clock.

local function start_run(player)
    player.spawn = nil
    player.state.started = time.now()
end

scene.player_entered:connect(function(player)
    player.state.best = player.save:get("best")
    start_run(player)
end)

for _, checkpoint in ipairs(scene:tagged("checkpoint")) do
    checkpoint.touched:connect(function(player)
        if player.spawn == checkpoint then return end
        player.spawn = checkpoint
        player:play_sound("ws/coin")
    end)
end

for _, lava in ipairs(scene:tagged("lava")) do
    lava.touched:connect(function(player)
        player:play_sound("ws/hurt")
        player:respawn()
    end)
end

scene:find("finish").touched:connect(function(player)
    if not player.state.started then return end
    local ticks = time.now() - player.state.started
    player.state.started = nil
    player:play_sound("ws/win")
    if ticks < (player.state.best or math.huge) then
        player.state.best = ticks
        player.save:set("best", ticks)
        net.send(player, "record")
    end
    task.wait(time.seconds(3))
    if player.exists then
        start_run(player)
        player:respawn()
    end
end)
