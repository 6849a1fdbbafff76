local NIGHT, GOLD = "#181a36", "#ffd23f"

local function control(image, text)
    return {kind = "list", direction = "right", gap = 3, {kind = "image", image = image}, {kind = "text", text = text}}
end

return {
    {name = "level", pos = {4, 4}, color = NIGHT, {name = "name", kind = "text", color = GOLD}},
    {name = "moves", anchor = "top_right", pos = {-4, 4}, color = NIGHT, {name = "count", kind = "text"}},

    {name = "hint", kind = "text", anchor = "bottom", pos = {0, -28}, visible = false},
    {name = "buttons", kind = "list", direction = "right", anchor = "bottom", pos = {0, -3}, gap = 9, color = NIGHT,
        visible = false,
        control("undo", "Undo <b>"), control("restart", "Restart <l>"), control("levels", "Levels <r>"),
    },
}
