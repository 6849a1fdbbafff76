local NIGHT, GOLD, PALE = "#181a36", "#ffd23f", "#acb4d2"
local LEVELS, COLUMNS = 10, 5

local grid = {name = "grid", size = {COLUMNS * 43 - 4, LEVELS // COLUMNS * 38 - 4}, wrap = true}
for number = 1, LEVELS do
    local star = {kind = "image", image = "star"}
    grid[number] = {name = "" .. number, kind = "button", size = {39, 34},
        pos = {(number - 1) % COLUMNS * 43, (number - 1) // COLUMNS * 38},
        {kind = "text", text = "" .. number, anchor = "top", pos = {0, 5}},
        {name = "stars", kind = "list", direction = "right", gap = 0, anchor = "bottom", pos = {0, -6},
            star, star, star,
        },
    }
end

return {kind = "list", anchor = "center", pos = {0, 7}, color = NIGHT, gap = 5, visible = false, z = 2,
    {kind = "text", text = "Parcel Penguin", anchor = "top", color = GOLD},
    grid,
    {name = "name", kind = "text", anchor = "top"},
    {name = "best", kind = "text", anchor = "top", color = PALE},
}
