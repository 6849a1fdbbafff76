-- Rooftops at night, where jumps float a little: north over blinking panels and springs, east through the lasers,
-- south over a bridge of light, then up to the last star.

local PINK, CYAN, GREEN, GOLD, VIOLET = "#ff5cc8", "#4ce8ff", "#58f08a", "#ffd23f", "#b088ff"
local RED, WHITE = "#ff3b30", "#f6f3ea"
local STREET = -26

local function tower(x, top, z, width, depth, color)
    local height = top - 0.4 - STREET
    return {pos = {x, top, z},
        {pos = {0, -0.2, 0}, size = {width, 0.4, depth}, texture = "grid", color = color, material = "neon"},
        {pos = {0, -0.4 - height / 2, 0}, size = {width - 0.4, height, depth - 0.4}, texture = "windows"},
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
        {kind = "trigger", pos = {0, 2.5, 0}, size = {7, 5, 4}},
    }
end

local function panel(name, x, top, z, color, delay)
    return {name = name, tags = {"blinks"}, data = {delay = delay}, pos = {x, top - 0.15, z}, size = {3, 0.3, 3},
        texture = "panel", color = color, material = "neon"}
end

local function spring(x, top, z, width)
    return {tags = {"spring"}, data = {speed = 13}, pos = {x, top - 0.15, z}, size = {width, 0.3, width},
        shape = "cylinder", texture = "panel", color = GREEN, material = "neon"}
end

-- A part may have several tags: this one burns, and moves like a lift.
local function laser(name, x, z, by)
    return {name = name, tags = {"burns", "lift"}, data = {by = {0, 0, by}, seconds = 1}, pos = {x, 5.2, z},
        size = {0.004, 2.4, 3}, texture = "laser", material = "neon", collides = false}
end

return {
    sky = "#0c0a38", fog = "#5a2c94", draw_distance = 200, kill_y = -9, gravity = 19,
    script = "course", music = "rooftops",

    {pos = {18, 30, -22}, size = {1, 50, 1}, model = "stars", collides = false, shadow = false},
    {name = "moon", pos = {-34, 17, -88}, size = {13, 13, 13}, shape = "sphere", color = "#fff4c0", material = "neon",
        shadow = false},
    tower(-20, 2, -26, 9, 9, VIOLET), tower(-13, 9, -58, 9, 9, CYAN), tower(14, 14, -70, 10, 10, PINK),
    tower(58, 11, -52, 10, 10, VIOLET), tower(56, 3, -22, 9, 9, PINK), tower(40, 9, 20, 10, 10, CYAN),

    -- Pink and blue take turns.
    tower(0, 0, 0, 10, 10, VIOLET),
    {name = "start", kind = "spawn", pos = {0, 0.1, 2}, size = {2.4, 0.2, 2.4}, color = PINK},
    coin(0, 0, -2),
    panel("first", 0, 0, -7.8, PINK, 0), panel("second", 0, 0, -12.1, CYAN, 2),
    panel("third", 0, 0, -16.4, PINK, 0), panel("fourth", 0, 0, -20.7, CYAN, 2),
    panel("aside", 4.3, 0, -16.4, CYAN, 2),
    coin(0, 0, -12.1), coin(4.3, 0, -16.4),

    -- From spring to spring.
    tower(0, 0, -27.5, 7, 8, CYAN),
    checkpoint(1, 0, 0, -26, 0),
    spring(0, 0.3, -30, 2), spring(0, 1, -36, 3.4), spring(2, 2, -42, 3.4),
    coin(0, 4.4, -33), coin(1, 5.2, -39),

    -- Lasers.
    tower(10, 4, -44, 8, 8, PINK),
    checkpoint(2, 10, 4, -44, 270),
    tower(23, 4, -44, 18, 6, VIOLET),
    laser("west", 17.5, -45.5, 3), laser("middle", 23, -42.5, -3), laser("east", 28.5, -45.5, 3),
    coin(20.2, 4, -46), coin(25.8, 4, -42),

    -- A bridge that lights up in a wave.
    tower(36, 4, -44, 8, 8, CYAN),
    checkpoint(3, 36, 4, -44, 180),
    panel("bridge", 36, 4, -38.5, PINK, 0), panel("bridge", 36, 4, -35.5, "#ff9860", 0.5),
    panel("bridge", 36, 4, -32.5, GOLD, 1), panel("bridge", 36, 4, -29.5, GREEN, 1.5),
    panel("bridge", 36, 4, -26.5, CYAN, 2), panel("bridge", 36, 4, -22.2, VIOLET, 2.5),
    coin(36, 4, -32.5), coin(36, 5, -24.3),

    -- Up to the star.
    tower(36, 4, -15.5, 8, 8, PINK),
    checkpoint(4, 36, 4, -16.5, 180),
    spring(36, 4.3, -12.8, 2), spring(35, 7, -7.5, 3.4), spring(31, 9.7, -3.5, 3.4),
    coin(35, 10.6, -7.5), coin(31, 13.3, -3.5),
    tower(23.5, 12, -2, 8, 8, CYAN),
    {name = "summit", pos = {23.5, 12, -2},
        {pos = {0, 0.05, 0}, size = {4, 0.1, 4}, texture = "checks"},
        {name = "star", pos = {0, 1.4, 0}, size = {1.5, 1.5, 1.5}, model = "star", collides = false, spin = 120},
    },
}
