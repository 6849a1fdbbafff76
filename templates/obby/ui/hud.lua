return {
    {name = "clock", kind = "text", anchor = "top", pos = {0, 8}},
    {name = "best", kind = "text", anchor = "top_right", pos = {-8, 8}, color = "#ffd23f"},
}
