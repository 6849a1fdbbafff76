local look = require "look"
local menu = ui.load("menu")

menu:find("name").activated:connect(function() net.send("echo", ui.prompt_text{title = "Name:", max = 8}) end)
menu:find("enter").activated:connect(function() net.send("enter") end)
ui.pause_screen("Menu", menu)
input.bind("menu", "d")
input.on("menu", function() ui.open(menu) end)

net.on("echo", function(...) look{...} end)
session.changed:connect(function(_, value) look(value) end)
session.player_joined:connect(look)
session.player_left:connect(look)
session.scene_changed:connect(look)
session.tick:connect(function()
    look(session.players())
    look(session.me.scene:find("group"))
    for _, value in pairs(session.me.state) do look(value) end
    menu:find("words"):format("<a> {}", ui.size())
end)
look(net.request("echo", session.me, session.me.scene, {1.5, "two", [300] = vec(1, 2, 3), yes = true}))
