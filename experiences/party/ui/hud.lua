local NIGHT, GOLD, PALE = "#181a36", "#ffd23f", "#acb4d2"

return {
    {name = "card", kind = "list", anchor = "top", pos = {0, 5}, color = NIGHT, gap = 3, visible = false,
        {name = "above", kind = "text", anchor = "top", color = PALE},
        {name = "title", kind = "text", anchor = "top", color = GOLD},
        {name = "below", kind = "text", anchor = "top"},
    },
    {name = "clock", kind = "bar", anchor = "top", pos = {0, 6}, size = {120, 7}, color = GOLD, visible = false},
    {name = "call", kind = "list", direction = "right", anchor = "top", pos = {0, 17}, color = NIGHT, gap = 5,
        visible = false,
        {name = "swatch", size = {36, 14}, color = GOLD},
        {name = "text", kind = "text", anchor = "left"},
    },
    {name = "score", pos = {6, 6}, color = NIGHT, visible = false, {name = "text", kind = "text", color = GOLD}},
}
