local board = {kind = "list", anchor = "center", color = "#181a36", gap = 4, visible = false,
    {name = "title", kind = "text", anchor = "top", color = "#ffd23f"},
}

for place = 1, 8 do
    board[place + 1] = {name = "" .. place, size = {136, 9},
        {name = "name", kind = "text"},
        {name = "gained", kind = "text", anchor = "top_right", pos = {-24, 0}, color = "#68d670"},
        {name = "points", kind = "text", anchor = "top_right"},
    }
end

return board
