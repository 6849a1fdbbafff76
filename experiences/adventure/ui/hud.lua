local NIGHT, GOLD = "#2c2858", "#ffd23f"

return {
    {name = "sails", pos = {4, 4}, size = {86, 22}, image = "panel", slice = 4,
        {name = "row", kind = "list", direction = "right", gap = 0, pos = {7, 4}},
    },
    {name = "purse", pos = {92, 4}, size = {42, 22}, image = "panel", slice = 4,
        {kind = "image", image = "icons/coin", pos = {5, 4}},
        {name = "coins", kind = "text", pos = {22, 7}},
    },
    {kind = "text", anchor = "top_right", pos = {-6, 10}, text = "<d> Journal"},

    {name = "goal", anchor = "bottom", pos = {0, -4}, image = "panel", slice = 4,
        {name = "text", kind = "text", color = GOLD},
    },
    {name = "clock", anchor = "top", pos = {0, 32}, size = {44, 20}, color = NIGHT, visible = false,
        {name = "time", kind = "text", anchor = "center", color = GOLD},
    },
    {name = "prize", anchor = "top", pos = {0, 44}, size = {190, 26}, image = "panel", slice = 4, visible = false,
        {name = "icon", kind = "image", image = "icons/sail", pos = {9, 6}},
        {name = "text", kind = "text", pos = {27, 9}},
    },
}
