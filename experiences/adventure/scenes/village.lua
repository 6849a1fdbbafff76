-- The mill is north, the wood's gate west, and the climb to the clouds east.

local GRASS, PATH = "#74d256", "#f4dca0"

local function coin(x, y, z)
    return {tags = {"coin"}, pos = {x, y + 0.8, z}, size = {0.8, 0.8, 0.8}, model = "coin",
        collides = false, spin = 180}
end

local function scenery(model, x, y, z, rot)
    return {pos = {x, y + 0.5, z}, size = {1, 1, 1}, rot = rot, model = model, collides = false, shadow = false}
end

local function house(model, x, z, rot)
    return {pos = {x, 2.4, z}, size = {6, 4.8, 4.6}, rot = rot, model = model}
end

local function tree(x, z)
    return {pos = {x, 2.2, z}, size = {0.8, 4.4, 0.8}, model = "tree"}
end

local function path(x, z, width, depth)
    return {pos = {x, 0.02, z}, size = {width, 0.04, depth}, color = PATH, material = "sand", shadow = false}
end

local function cloud(x, top, z)
    return {pos = {x, top - 0.6, z}, size = {3.2, 1.2, 3.2}, model = "cloud", shadow = false}
end

return {
    sky = "#3d96f4", fog = "#d4f0ff", draw_distance = 80, bounds = {{-19.8, -5, -19.8}, {19.8, 30, 19.8}},
    script = "village", music = "village",

    {pos = {0, -0.5, 0}, size = {76, 1, 76}, color = GRASS, material = "grass"},
    scenery("hills", 0, -0.2, 0), scenery("fence", 0, 0, 0),
    path(0, 0, 3, 25), path(-10.75, 4, 18.5, 2.6), path(5.25, 4, 7.5, 2.6),
    {name = "start", kind = "spawn", visible = false, pos = {0, 0, 1}, size = {1, 0.08, 1}},

    {name = "mill", pos = {0, 4.5, -15}, size = {5, 9, 5}, model = "mill"},
    {name = "hub", pos = {0, 6.8, -12.45}},
    {name = "party",
        scenery("cake", -3.8, 0, -8.5), scenery("bunting", -8, 2.9, -15.5), scenery("bunting", 7.5, 2.9, -13.5, 0),
    },

    house("bakery", -12, -6, 270), house("cottage", 8, 15, 0),
    {name = "stall", pos = {10.6, 0, 4}, rot = 90,
        scenery("stall", 0, 0, 0),
        {pos = {0, 3.6, 0}, label = "Penny's"},
        {kind = "barrier", pos = {0, 0.4, -0.9}, size = {3.4, 0.8, 0.6}},
    },
    tree(-8, -16), tree(-16, 10), tree(16, 10),
    scenery("flowers", -5, 0, -12), scenery("flowers", 3, 0, -1), scenery("flowers", -14, 0, 1.2),

    -- Where each villager lives, and how far they stroll.
    {name = "homes",
        {name = "mayor", pos = {0, 0, -8}, rot = 180, data = {stroll = 1.5}},
        {name = "baker", pos = {-7.3, 0, -4.5}, rot = 270, data = {stroll = 1.5}},
        {name = "penny", pos = {10.6, 0, 4}, rot = 90, data = {stroll = 0}},
    },

    {name = "to_wood", pos = {-18.6, 0, 4}, rot = 90, data = {arrow = 3},
        scenery("gate", 0, 0, 0),
        {pos = {0, 1.4, 0}, label = "Tiptoe Wood"},
        {kind = "trigger", tags = {"door"}, data = {to = "wood"}, pos = {0, 1.5, -0.6}, size = {3.4, 3, 1}},
    },
    {name = "from_wood", kind = "spawn", visible = false, pos = {-11, 0, 4}, size = {1, 0.08, 1}, rot = 270},
    {name = "to_cave", pos = {-6, 0.45, 11}, size = {2, 0.9, 2}, model = "well", prompt = "Climb down",
        data = {arrow = 3}},
    {name = "from_cave", kind = "spawn", visible = false, pos = {-3.5, 0, 8}, size = {1, 0.08, 1}},

    -- Each step is 2 high, which takes the boots.
    {name = "hay", pos = {7, 1, -9}, size = {2.6, 2, 2.6}, texture = "hay", data = {arrow = 2.6}},
    {pos = {11.5, 1.85, -10}, size = {4.4, 3.7, 4.4}, texture = "barn"},
    {pos = {11.5, 3.85, -10}, size = {5, 0.3, 5}, color = "#5898e8", material = "wood"},
    cloud(15.5, 6, -5.5), cloud(16.5, 8, -1.2), cloud(15.5, 10, 3.1),
    {name = "yellow", pos = {15.5, 11, 3.1}, size = {1.4, 1.8, 1.4}, model = "sail", collides = false, spin = 120},

    coin(0, 0, -1), coin(0, 0, -2.4), coin(0, 0, -3.8), coin(-5, 0, 4), coin(-7, 0, 4), coin(-9, 0, 4),
    coin(-2, 0, -18.6), coin(2, 0, -18.6), coin(-16.5, 0, -6), coin(14, 0, 16),
    coin(7, 2, -9), coin(11.5, 4, -10), coin(15.5, 6, -5.5), coin(16.5, 8, -1.2),
}
