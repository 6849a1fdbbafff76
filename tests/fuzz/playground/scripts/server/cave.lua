scene.player_entered:connect(function(player) player.state.deep = true end)
net.on("leave", function(player) player:go_to("start", "spawn") end)
