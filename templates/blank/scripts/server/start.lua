-- Runs on the server while scenes/start.lua is loaded. Save this file and the game reloads.

local gem = scene:find("gem")

gem.touched:connect(function(player)
    player.state.gems = (player.state.gems or 0) + 1
    player:play_sound("ws/coin")
    gem.pos = vec(random.int(-10, 10), 1, random.int(-10, -5))
end)
