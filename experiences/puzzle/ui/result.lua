local NIGHT, GOLD = "#181a36", "#ffd23f"

local star = {kind = "image", image = "star", size = {22, 22}}

local function button(name, text)
    return {name = name, kind = "button", text = text, size = {56, 0}}
end

return {kind = "list", anchor = "bottom", pos = {0, -6}, color = NIGHT, gap = 4, visible = false, z = 1,
    {name = "title", kind = "text", anchor = "top", color = GOLD},
    {name = "stars", kind = "list", direction = "right", anchor = "top", star, star, star},
    {name = "score", kind = "text", anchor = "top"},
    {name = "buttons", kind = "list", direction = "right", anchor = "top", gap = 4, wrap = true,
        button("next", "Next"), button("again", "Again"), button("levels", "Levels"),
    },
}
