return {kind = "list", anchor = "center", color = "#181a36", gap = 5, visible = false,
    {kind = "text", text = "Go back to the meadow?", anchor = "top"},
    {name = "stay", kind = "button", text = "Keep going", size = {130, 0}},
    {name = "again", kind = "button", text = "Start a new run", size = {130, 0}},
}
