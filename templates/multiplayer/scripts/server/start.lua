-- King of the hill. The server decides everything; clients only ask, and show what it has decided.

local GOAL = 10
local top = scene:find("top")

scene.player_entered:connect(function(player) player.state.score = 0 end)

-- Whoever is alone on the hill scores each second.
task.every(time.seconds(1), function()
    local _, players = scene:overlap(top.pos, top.size)
    if #players ~= 1 then return end
    local king = players[1]
    king.state.score = king.state.score + 1
    king:play_sound("ws/coin")
    if king.state.score < GOAL then return end

    scene:broadcast("won", king.name)
    for _, player in ipairs(scene:players()) do
        player.state.score = 0
        player:respawn()
    end
end)

-- A client may ask at any time, so the server checks the reach and the pause between shoves.
net.on("shove", function(player)
    if time.now() < (player.state.next_shove or 0) then return end
    player.state.next_shove = time.now() + time.seconds(1)
    for _, other in ipairs(scene:players()) do
        if other ~= player and other.pos:distance(player.pos) < 2 then
            other:push(vec(0, 5, -12):rotate(player.heading))
            other:play_sound("ws/hurt")
        end
    end
end)
