return {kind = "list", anchor = "center", image = "icon", slice = 1, gap = 3, wrap = true, direction = "down",
    {name = "words", kind = "text", text = "Hello <b>", size = {60, 0}, align = "right", wrap = true, z = 1},
    {name = "name", kind = "button", text = "Name", color = "#ffd23f", enabled = true},
    {name = "enter", kind = "button", text = "Enter", pos = {2, 0}},
    {name = "bar", kind = "bar", size = {40, 4}, value = 1, max = 3, visible = true},
}
