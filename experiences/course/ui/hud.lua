local NIGHT, GOLD = "#181a36", "#ffd23f"

return {
    {pos = {6, 6}, size = {56, 16}, color = NIGHT},
    {kind = "image", image = "coin", pos = {9, 8}},
    {name = "coins", kind = "text", pos = {25, 10}},

    {anchor = "top", pos = {0, 6}, size = {54, 16}, color = NIGHT},
    {name = "clock", kind = "text", anchor = "top", pos = {0, 10}},

    {name = "best", anchor = "top_right", pos = {-6, 6}, size = {78, 16}, color = NIGHT, visible = false,
        {name = "time", kind = "text", anchor = "top", pos = {0, 4}, color = GOLD},
    },

    {name = "stage", anchor = "bottom", color = NIGHT, {name = "title", kind = "text", color = GOLD}},
}
