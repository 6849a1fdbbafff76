-- A harbour at sunset: north over the floats and the belts, east by crane, south along the ship to the lighthouse.

local RED, ORANGE, YELLOW, TEAL, BLUE = "#ee4f45", "#ff9838", "#ffd23f", "#2fb8a0", "#4a78e0"
local PAVING, TIMBER, IRON, WHITE = "#f0c8a0", "#d8904c", "#5c5488", "#fff4e0"
local SEA = -1.5

-- A box that stands on `bottom` and reaches up to `top`.
local function pile(x, bottom, top, z, width, depth, color, material)
    return {pos = {x, (top + bottom) / 2, z}, size = {width, top - bottom, depth}, color = color, material = material}
end

local function quay(x, top, z, width, depth)
    return {
        pile(x, top - 0.4, top, z, width, depth, TIMBER, "wood"),
        pile(x, SEA - 0.5, top - 0.4, z, width - 0.6, depth - 0.6, PAVING, "stone"),
    }
end

local function coin(x, y, z)
    return {tags = {"coin"}, pos = {x, y + 0.8, z}, size = {0.8, 0.8, 0.8}, model = "coin",
        collides = false, spin = 180}
end

local function checkpoint(number, x, y, z, rot)
    return {name = "checkpoint", tags = {"checkpoint"}, data = {number = number}, pos = {x, y, z}, rot = rot,
        {name = "pad", pos = {0, 0.05, 0}, size = {2.4, 0.1, 2.4}, color = WHITE, material = "metal"},
        {pos = {-1.6, 1.4, 0}, size = {0.14, 2.8, 0.14}, color = WHITE},
        {name = "flag", pos = {-2.25, 0.6, 0}, size = {1.2, 0.8, 0.1}, rot = 180, model = "flag", color = RED,
            collides = false},
        {kind = "trigger", pos = {0, 1.5, 0}, size = {7, 3, 3}},
    }
end

local function lamp(x, y, z)
    return {pos = {x, y + 1.5, z}, size = {0.2, 3, 0.2}, model = "lamp"}
end

local function yacht(x, z, rot)
    return {pos = {x, SEA, z}, size = {1, 0.6, 1}, rot = rot, model = "yacht", collides = false}
end

local function container(x, top, z, color, rot)
    return {pos = {x, top - 1.1, z}, size = {4.4, 2.2, 2.2}, rot = rot, texture = "container", color = color}
end

local function crate(x, y, z)
    return {pos = {x, y + 0.55, z}, size = {1.1, 1.1, 1.1}, texture = "crate"}
end

local function float(x, z, color)
    return {tags = {"sinks"}, pos = {x, -0.9, z}, size = {2.4, 1.8, 2.4}, shape = "cylinder", color = color}
end

-- `way` is 1 for a belt that runs east, and -1 for west. `seconds` is how long its crate takes to cross.
local function belt(name, z, way, seconds)
    return {name = name, pos = {0, 0.5, z},
        {pos = {0, -0.25, 0}, size = {11, 0.5, 3}, rot = way > 0 and 180 or 0, texture = "belt",
            conveyor = {way * 11 / seconds, 0, 0}},
        {name = "cargo", tags = {"cargo"}, data = {by = {way * 11, 0, 0}, seconds = seconds},
            pos = {-way * 4.5, 0.9, 0}, size = {1.8, 1.8, 1.8}, texture = "crate"},
        pile(-way * 5.5, SEA - 1, 2.2, 0, 3.9, 2.6, way > 0 and TEAL or ORANGE, "metal"),
    }
end

local function vent(name, z, delay)
    return {name = name, pos = {23, 2, z},
        {pos = {0, 0.05, 0}, size = {7, 0.1, 1.2}, color = RED, material = "neon"},
        {name = "steam", tags = {"puffs"}, data = {delay = delay, height = 2.6}, pos = {0, -1.35, 0},
            size = {6.5, 2.6, 0.004}, texture = "steam", material = "neon", transparency = 0.25, collides = false},
    }
end

local function boat(name, x, z, by)
    return {name = name, tags = {"lift"}, data = {by = {by, 0, 0}, seconds = 2}, pos = {x, SEA + 0.3, z},
        size = {3, 1.4, 4.6}, rot = 90, model = "boat"}
end

local function step(x, top, z)
    return pile(x, top - 0.4, top, z, 2.4, 2.4, YELLOW, "plastic")
end

return {
    sky = "#7a54c8", fog = "#ffb478", draw_distance = 70, kill_y = SEA - 1.5, sun = {-2, -3, -2},
    script = "course", music = "harbour",

    {name = "sea", kind = "water", tags = {"splashes"}, pos = {12, SEA - 2, -20}, size = {250, 4, 250},
        color = "#7868d8"},
    yacht(-13, -17, 45), yacht(11, -17, 135), yacht(37, -20, 45),

    -- The quay.
    quay(0, 0, 1.5, 12, 15),
    {name = "start", kind = "spawn", pos = {0, 0.1, 2}, size = {2.4, 0.2, 2.4}, color = BLUE},
    lamp(-2.2, 0, -5.2), lamp(2.2, 0, -5.2),
    container(-4.6, 2.2, -2, TEAL, 90), crate(-4.6, 0, 0.9),
    coin(0, 0, -2), coin(-4.6, 2.2, -3),

    -- Floats that sink under a player.
    float(0, -8.6, RED), float(-1.6, -12.3, WHITE), float(0.4, -16, RED), float(2.6, -12.3, YELLOW),
    coin(2.6, 0, -12.3),

    -- Belts that run across the way, with cargo on them.
    quay(0, 0.5, -21.8, 7, 6.4),
    checkpoint(1, 0, 0.5, -21.5, 0),
    belt("first", -26.5, 1, 5), belt("second", -29.5, -1, 4), belt("third", -32.5, 1, 3),
    coin(2.5, 0.5, -26.5), coin(-2.5, 0.5, -29.5), coin(2.5, 0.5, -32.5),

    -- Up the containers to the crane.
    quay(2, 0.5, -39, 13, 10),
    checkpoint(2, 0, 0.5, -36.5, 0),
    lamp(-3.8, 0.5, -43.2),
    crate(1.3, 0.5, -41), container(4.1, 2.7, -41, RED),
    pile(7.4, 0.5, 1.6, -40, 2.2, 4.4, PAVING, "brick"), container(7.4, 3.8, -40, TEAL, 90),
    coin(1.3, 1.6, -41),
    {name = "crane", pos = {0, 0, -40},
        pile(7.5, 0.5, 10, -3.3, 0.8, 0.8, YELLOW, "plastic"),
        pile(7.5, 10, 10.8, -1.6, 1, 4.4, YELLOW, "plastic"),
        pile(14, 10, 10.8, 0, 12, 0.8, YELLOW, "plastic"),
        {name = "pallet", tags = {"lift"}, data = {by = {7.6, 0, 0}, seconds = 2}, pos = {10.2, 3.8, 0},
            pile(0, -0.3, 0, 0, 3, 3, TIMBER, "wood"),
            {pos = {0, 4.5, 0}, size = {0.12, 3.4, 0.12}, color = IRON, collides = false},
            {pos = {0, 2.7, 0}, size = {0.3, 0.2, 3}, color = RED, collides = false},
            {pos = {0, 1.3, -1.4}, size = {0.1, 2.6, 0.1}, color = IRON, collides = false},
            {pos = {0, 1.3, 1.4}, size = {0.1, 2.6, 0.1}, color = IRON, collides = false},
        },
    },
    coin(14, 3.8, -40),

    -- The ship, and its steam vents.
    {name = "ship",
        pile(23, SEA - 0.5, 1.4, -35.5, 6.6, 24.6, RED, "metal"),
        pile(23, 1.4, 2, -35.5, 7, 25, TEAL, "metal"),
        pile(23, SEA - 0.5, 0.8, -21.6, 5, 3.2, WHITE, "wood"),
        pile(23, 2, 5.4, -45.5, 5, 4, WHITE, "plastic"),
        {pos = {23, 6.9, -45.5}, size = {1.8, 3, 1.8}, shape = "cylinder", color = RED},
    },
    checkpoint(3, 23, 2, -38.5, 180),
    vent("aft", -34, 0), vent("middle", -29.5, 0.7), vent("fore", -25, 1.4),
    coin(25, 2, -31.7), coin(21, 2, -27.2),

    -- Boats, then the lighthouse.
    boat("near", 20.5, -17.5, 5), boat("far", 25.5, -13.5, -5),
    quay(23, 0, -4, 11, 13),
    checkpoint(4, 23, 0, -8.5, 180),
    coin(27, 0, 1),
    {name = "lighthouse", pos = {23, 4.8, -1}, size = {3.8, 9.6, 3.8}, model = "lighthouse"},
    {name = "hoist", tags = {"lift"}, data = {by = {0, 5.6, 0}, seconds = 1.8}, pos = {23, 0.1, -4.9},
        size = {2.6, 0.4, 2.6}, color = TEAL, material = "metal"},
    step(26.6, 6.6, -4.6), step(26.8, 7.5, -1), step(26.6, 8.4, 2.6), step(23, 9.2, 3),
    coin(26.8, 7.5, -1),
    {name = "summit", pos = {23, 10, -1},
        {pos = {0, -0.02, 0}, size = {4, 0.04, 4}, texture = "checks"},
        {pos = {0, -0.22, 0}, size = {4, 0.36, 4}, color = YELLOW},
        {name = "star", pos = {0, 1.4, 0}, size = {1.5, 1.5, 1.5}, model = "star", collides = false, spin = 120},
    },
}
