local GOLD, PALE = "#ffd23f", "#c8c4e0"

return {kind = "list", anchor = "center", image = "panel", slice = 4, gap = 3, visible = false,
    {name = "top", size = {200, 14},
        {kind = "text", text = "Penny's", pos = {2, 3}, color = GOLD},
        {kind = "image", image = "icons/coin", anchor = "top_right", pos = {-18, 0}},
        {name = "coins", kind = "text", anchor = "top_right", pos = {-3, 3}},
    },
    {name = "goods", kind = "list", gap = 1, wrap = true},
    {name = "about", kind = "text", size = {200, 10}, align = "center"},
    {kind = "text", text = "<a> Choose   <b> Leave", anchor = "top", color = PALE},
}
