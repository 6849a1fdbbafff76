-- A brook cuts the wood in two. Granny lives on the near side, and Pip is lost on the far one.

local MOSS, BARK, ROCK, PATH = "#6cc854", "#e0a060", "#e8e0e8", "#dcc088"

local function coin(x, y, z)
    return {tags = {"coin"}, pos = {x, y + 0.8, z}, size = {0.8, 0.8, 0.8}, model = "coin",
        collides = false, spin = 180}
end

local function scenery(model, x, y, z, name)
    return {name = name, pos = {x, y + 0.5, z}, size = {1, 1, 1}, model = model, collides = false, shadow = false}
end

local function pine(x, z)
    return {pos = {x, 3, z}, size = {0.7, 6, 0.7}, model = "pine"}
end

local function stump(x, top, z, width)
    return {pos = {x, top / 2, z}, size = {width, top, width}, shape = "cylinder", color = BARK, material = "wood"}
end

local function rock(x, y, z, size)
    return {pos = {x, y, z}, size = size, color = ROCK, material = "stone"}
end

local function mushroom(number, x, y, z)
    return {name = "mushroom" .. number, tags = {"mushroom"}, pos = {x, y + 0.5, z}, size = {1, 1, 1},
        model = "mushroom", collides = false, spin = 60}
end

return {
    sky = "#48b4e8", fog = "#d0f4c8", draw_distance = 62, bounds = {{-18, -5, -34}, {18, 30, 10}},
    script = "wood", music = "wood", assets = {"sail"},

    {pos = {0, -1, 4}, size = {48, 2, 24}, color = MOSS, material = "grass"},
    {pos = {0, -1, -26}, size = {48, 2, 28}, color = MOSS, material = "grass"},
    scenery("forest", 0, -1, -12),
    {pos = {0, 0.02, 3.5}, size = {2.6, 0.04, 14}, color = PATH, material = "sand", shadow = false},

    {kind = "spawn", visible = false, pos = {0, 0, 1.5}, size = {1, 0.08, 1}},
    {name = "to_village", pos = {0, 0, 9.2}, data = {arrow = 3},
        scenery("gate", 0, 0, 0),
        {pos = {0, 1.4, 0}, label = "Windlewick"},
        {kind = "trigger", tags = {"door"}, data = {to = "village"}, pos = {0, 1.5, 0.4}, size = {3.4, 3, 1}},
    },

    {pos = {-11, 2.4, -1}, size = {6, 4.8, 4.6}, rot = 270, model = "hut"},
    {name = "homes",
        {name = "granny", pos = {-5.5, 0, -1.5}, rot = 225, data = {stroll = 1.2}},
    },
    {name = "lost", pos = {12, 0, -29}, data = {arrow = 2.8}},
    {name = "doorstep", pos = {-7.5, 0, 2}},
    pine(5, 5), pine(13, -3), pine(2, -17), pine(9, -24), pine(15, -26), pine(-2, -29), pine(-15, -16),
    scenery("flowers", -7.5, 0, -5), scenery("flowers", 3, 0, -4),

    -- The brook and its bridge.
    {pos = {0, -1.35, -10}, size = {48, 1.3, 4}, color = PATH, material = "sand"},
    {kind = "water", pos = {-6, -0.5, -10}, size = {36, 0.5, 4}, color = "#40b8f4"},
    {name = "brook", kind = "trigger", pos = {-3, -0.55, -10}, size = {30, 0.3, 4}},
    {pos = {-4, 0.1, -10}, size = {2.8, 0.3, 5.4}, color = "#e0a060", material = "wood"},

    -- The waterfall, and the hollow behind it.
    rock(15.5, 4, -6.5, {7, 10, 3}), rock(15.5, 4, -13.5, {7, 10, 3}), rock(15.2, 7.5, -10, {7.6, 4, 4.4}),
    rock(18.5, 2.4, -10, {1, 6.2, 4}), rock(15, -0.55, -10, {6, 0.3, 4}),
    {name = "falls", pos = {12.2, -0.6, -10}, size = {1, 1, 1}, rot = 90, model = "falls", collides = false},
    {name = "hollow", kind = "trigger", pos = {15.5, 2.5, -10}, size = {5.6, 6, 4}},
    {name = "chest", pos = {17, 0.05, -10}, size = {1.4, 0.9, 0.9}, rot = 90, model = "chest", prompt = "Open"},

    -- One mushroom is in plain sight, one is up the stumps, and one takes a bounce.
    mushroom(1, 8, 0, 0),
    stump(5, 0.9, -20.5, 2), stump(2.5, 1.8, -23, 2), mushroom(2, 2.5, 1.8, -23),
    {name = "toadstool", pos = {-10, 0.45, -22}, size = {2.2, 0.9, 2.2}, model = "toadstool"},
    stump(-10, 4, -25.5, 3.2), mushroom(3, -10, 4, -25.5),

    coin(-0.5, 0, -2), coin(-2, 0, -5), coin(-4, 0.25, -8.5), coin(-4, 0.25, -11.5), coin(-15.5, 0, -1), coin(14, 0, 6),
    coin(4, -0.7, -10), coin(7, -0.7, -10), coin(10, -0.7, -10), coin(14.5, -0.4, -10),
    coin(5, 0.9, -20.5), coin(-10, 3, -22), coin(-10, 4.8, -22), coin(-6, 0, -17), coin(-8, 0, -19), coin(14, 0, -20),
}
