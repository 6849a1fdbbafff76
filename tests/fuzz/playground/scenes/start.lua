return {
    sky = "#3d8ef0", fog = {200, 220, 250}, draw_distance = 40, kill_y = -8, gravity = 27, sun = {1, -2, 1},
    camera = {6, 5, 6}, bounds = {{-20, -10, -20}, {20, 20, 20}}, music = "tune", assets = {"beep"},

    {name = "floor", pos = {0, -0.5, 0}, size = {12, 1, 12}, material = "grass", conveyor = {0, 0, -1}},
    {name = "spawn", kind = "spawn", pos = {0, 0.1, 1}, size = {1, 0.2, 1}},
    {name = "group", pos = {-2, 0, -2}, rot = 45, tags = {"tag"}, data = {1, deep = {x = "y"}}, shadow = true,
        {name = "ramp", pos = {0, 1, 0}, size = {1, 1, 2}, shape = "wedge", texture = "icon", label = "Ramp"},
    },
    {name = "door", pos = {0, 0.5, -1}, size = {1, 1, 1}, model = "door", animation = "open", prompt = "Open"},
    {name = "zone", kind = "trigger", pos = {0, 1, 0}, size = {2, 2, 1}, velocity = {0, 0, 1}, spin = 90},
    {name = "pool", kind = "water", pos = {2, 1, -1}, size = {2, 2, 2}, transparency = 0.5, color = "#2040ff"},
}
