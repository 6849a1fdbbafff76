return {
    {name = "scores", kind = "text", pos = {8, 8}},
    {kind = "text", anchor = "bottom_left", pos = {8, -8}, text = "<d> Shove"},
}
