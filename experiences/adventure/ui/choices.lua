local function choice(name)
    return {name = name, kind = "button", size = {116, 0}}
end

return {kind = "list", anchor = "bottom", pos = {-60, -65}, image = "panel", slice = 4, wrap = true, visible = false,
    choice("1"), choice("2"), choice("3"),
}
