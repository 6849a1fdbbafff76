return {anchor = "bottom", pos = {0, -4}, size = {248, 60}, image = "panel", slice = 4, visible = false,
    {pos = {7, 11}, size = {36, 38}, color = "#8ccfff"},
    {name = "portrait", kind = "image", image = "portraits/mayor", pos = {9, 13}},
    {name = "name", kind = "text", pos = {49, 7}, color = "#ffd23f"},
    {name = "text", kind = "text", pos = {49, 20}, size = {192, 32}, wrap = true},
    {name = "more", kind = "text", anchor = "top_right", pos = {-7, 7}, text = "<a>", visible = false},
}
