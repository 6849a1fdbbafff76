return {
    {kind = "image", image = "coin", pos = {8, 6}},
    {name = "coins", kind = "text", pos = {24, 9}},
    {name = "clock", kind = "text", anchor = "top", pos = {0, 9}},
    {name = "best", kind = "text", anchor = "top_right", pos = {-8, 9}, color = "#ffd23f"},

    {name = "result", kind = "list", anchor = "center", color = "#181a36", gap = 5, visible = false,
        {kind = "image", anchor = "top", image = "icon"},
        {name = "title", kind = "text", anchor = "top", color = "#ffd23f"},
        {name = "score", kind = "text", anchor = "top"},
    },
}
