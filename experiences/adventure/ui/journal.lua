return {kind = "list", anchor = "center", image = "panel", slice = 4, gap = 4, visible = false,
    {name = "title", kind = "text", anchor = "top", color = "#ffd23f"},
    {name = "rows", kind = "list"},
    {name = "close", kind = "button", text = "Close", anchor = "top", size = {70, 0}},
}
