local NIGHT, GOLD, PALE = "#181a36", "#ffd23f", "#acb4d2"
local WIDTH = 164

local function row(name, label, color)
    return {name = name, size = {WIDTH, 9},
        {name = "label", kind = "text", text = label, color = color},
        {name = "value", kind = "text", anchor = "top_right", color = color},
    }
end

return {kind = "list", anchor = "center", pos = {0, 10}, color = NIGHT, gap = 4, visible = false,
    {name = "title", kind = "text", anchor = "top", color = GOLD},
    {name = "stages", kind = "list", row("1", "", PALE), row("2", "", PALE), row("3", "", PALE)},
    row("time", "Time"), row("coins", "Coins"), row("best", "Best time", GOLD),
    {name = "buttons", kind = "list", direction = "right", gap = 4, wrap = true,
        {name = "again", kind = "button", text = "Play again", size = {WIDTH // 2 - 2, 0}},
        {name = "stay", kind = "button", text = "Look around", size = {WIDTH // 2 - 2, 0}},
    },
}
