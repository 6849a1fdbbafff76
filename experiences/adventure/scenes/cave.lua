-- A lake under the village. Lily pads lead to the frog, and stepping stones go the long way round to the bell.

local ROCK, PINK, CYAN, GOLD = "#a890e8", "#ff8fe0", "#6ff0ff", "#ffe860"

local function coin(x, y, z)
    return {tags = {"coin"}, pos = {x, y + 0.8, z}, size = {0.8, 0.8, 0.8}, model = "coin",
        collides = false, spin = 180}
end

local function rock(x, top, z, width, depth, color)
    return {pos = {x, top - 2.5, z}, size = {width, 5, depth}, color = color or ROCK, material = "stone"}
end

local function crystal(x, y, z, color, rot)
    return {pos = {x, y + 1, z}, size = {1, 2, 1}, rot = rot, model = "crystal", color = color}
end

local function lily(x, z)
    return {pos = {x, -0.7, z}, size = {2.9, 0.25, 2.9}, model = "lily"}
end

return {
    sky = "#140c38", fog = "#40308c", draw_distance = 70, bounds = {{-17, -8, -35}, {17, 30, 13}},
    script = "cave", music = "cave", assets = {"sail"},

    {pos = {0, -2, -13}, size = {1, 1, 1}, model = "cavern", collides = false, shadow = false},
    {name = "lake", kind = "water", pos = {0, -2.8, -13}, size = {50, 4, 60}, color = "#28c8e0"},
    {pos = {0, -5, -13}, size = {50, 1, 60}, color = "#3858b8"},

    rock(0, 0, 5, 20, 22),
    {kind = "spawn", visible = false, pos = {0, 0, 2}, size = {1, 0.08, 1}},
    {name = "to_village", pos = {0, 0, 9.3}, data = {arrow = 3.4},
        {kind = "ladder", pos = {0, 12, 0.3}, size = {1.4, 24, 0.2}, color = "#e0a060"},
        {pos = {0, 1.9, -0.4}, label = "Windlewick"},
        {kind = "trigger", tags = {"door"}, data = {to = "village"}, pos = {0, 2.8, 0.3}, size = {1.6, 1, 1.6}},
    },
    {name = "homes", {name = "dot", pos = {2, 0, -3}, rot = 180, data = {stroll = 1}}},
    crystal(-8.5, 0, -4.5, PINK), crystal(8.6, 0, 1, CYAN, 90), crystal(5, 0, 13, PINK),
    crystal(-6, 0, 12.5, GOLD, 180),
    crystal(1, -1.2, -17, GOLD), crystal(14, -1.2, -27, PINK), crystal(-13, -1.2, -18, CYAN),

    lily(-4.5, -8), lily(-6, -11.3), lily(-6, -14.2),
    {name = "frog", pos = {-6, 0.2, -14.2}, size = {1.8, 1.6, 1.8}, rot = 180, model = "frog", animation = "croak",
        prompt = "Talk", data = {arrow = 2.2}},

    {name = "start_line", pos = {6, 0.03, -4.5}, size = {3, 0.06, 3}, texture = "checks", data = {arrow = 2.4}},
    rock(6, 0, -8.8, 3, 3, PINK), rock(9, 0.4, -13, 3, 3, CYAN),
    {pos = {9, 0.25, -19}, size = {2, 0.3, 6.4}, color = "#e0a060", material = "wood"},
    rock(9, 0.4, -25, 3, 3, GOLD), rock(6, 0.8, -29.2, 3, 3, PINK), rock(1.5, 1.2, -30.5, 3, 3, CYAN),
    rock(-3, 1.6, -29.2, 3, 3, GOLD), rock(-8.8, 1.6, -28, 5.6, 5.6),
    {name = "bell", pos = {-9.5, 3.1, -28}, size = {4, 3, 3}, rot = 90, model = "bell", collides = false,
        data = {arrow = 2.2}},

    coin(-4, 0, 0), coin(-4.2, 0, -2), coin(-4.4, 0, -4), coin(-4.5, -0.5, -8), coin(7, 0, 7), coin(-6, 0, 8),
    coin(6, 0, -8.8), coin(9, 0.4, -13), coin(9, 0.4, -17.5), coin(9, 0.4, -20.5), coin(9, 0.4, -25),
    coin(6, 0.8, -29.2), coin(1.5, 1.2, -30.5), coin(-3, 1.6, -29.2),
}
