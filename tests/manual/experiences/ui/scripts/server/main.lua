net.on("buy", function(player, what, name) player.state.bought = name or what end)
