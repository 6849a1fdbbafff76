return {kind = "list", anchor = "center", image = "panel", slice = 4, gap = 5, visible = false,
    {kind = "image", image = "icon", anchor = "top"},
    {kind = "text", text = "THE END", anchor = "top", color = "#ffd23f"},
    {kind = "text", size = {200, 0}, align = "center", wrap = true,
        text = "The mill turned, the cake rose, and you were crowned Hero of Windlewick. The Mayor got a hanky."},
    {name = "close", kind = "button", text = "Join the party", anchor = "top", size = {110, 0}},
}
