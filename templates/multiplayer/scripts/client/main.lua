local scores = ui.load("hud"):find("scores")

task.every(5, function()
    local lines = {}
    for index, player in ipairs(session.players()) do
        lines[index] = player.name .. "  " .. (player.state.score or 0)
    end
    scores.text = table.concat(lines, "\n")
end)

input.bind("shove", "d")
input.on("shove", function() net.send("shove") end)

net.on("won", function(name)
    audio.play("ws/win")
    ui.toast(name .. " is king of the hill!")
end)
