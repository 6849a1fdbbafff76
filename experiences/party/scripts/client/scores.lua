local GOLD, WHITE = "#ffd23f", "#faf7ee"

local board = ui.load("scores")

-- A row is a name, points, what the round added, and the id of its player.
net.on("scores", function(title, rows)
    board:find("title").text = title
    for place, row in ipairs(rows) do
        local line = board:find(tostring(place))
        local name, points = line:find("name"), line:find("points")
        name.text, points.text = row[1], tostring(row[2])
        name.color = row[4] == session.me.id and GOLD or WHITE
        points.color = name.color
        line:find("gained").text = row[3] > 0 and "+" .. row[3] or ""
    end
    board.visible = true
end)

session.changed:connect(function(key, phase)
    if key == "phase" and phase ~= "scores" then board.visible = false end
end)
