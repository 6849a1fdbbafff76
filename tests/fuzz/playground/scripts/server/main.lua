local look = require "look"

session.player_joined:connect(function(player)
    local scene, kept = player.scene, player.save:get("kept")
    look(kept)
    pcall(net.send, player, "echo", kept)
    player.save:set("again", kept)
    player.state.visits = player.save.version
    player.avatar = {hat = "door", face = "icon"}
    scene:add_figure{name = "guide", pos = {1, 0, -2}}:follow(player)
    scene:find("group/ramp"):tween({pos = {0, 2, 0}, color = "#ff0000"}, 4, {loop = true})
    scene:find("door"):pose("leaf", {rot = 30})
    scene:find("door"):play_sound("beep")
    local pool = scene:find("pool")
    task.wait(2)
    pool:destroy()
    if player.exists then player.state.visits = nil end
end)

net.on("echo", function(player, ...)
    look{...}
    net.send(player, "echo", player.scene:find("door"), ...)
    return ...
end)
net.on("enter", function(player) player:go_to("cave") end)
chat.message:connect(function(_, text) session.state.said = text end)
