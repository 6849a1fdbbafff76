-- What a generated script requires, on either side. It goes on to fill `steps`, and to call `run`.

local steps = {}
local pools = {}

-- Keeps every value by its type, so that later steps can use it, long after it has gone.
local function keep(...)
    for place = 1, math.min(select("#", ...), 4) do
        local value = select(place, ...)
        local kind = typeof(value)
        pools[kind] = pools[kind] or {}
        table.insert(pools[kind], value)
        if kind == "table" and typeof(rawget(value, 1)) == "node" then keep(value[1]) end
    end
    return ...
end

-- From the newest.
local function pick(kind, age)
    local pool = pools[kind] or {}
    return pool[#pool - age % math.max(#pool, 1)]
end

local function attempt(step, ...)
    local ok, message = pcall(step, ...)
    if not ok then print(message) end
    return ok
end

local function handler(number)
    return function(...)
        keep(...)
        attempt(steps[number % #steps + 1])
        return ...
    end
end

local function nested(depth, inner)
    for _ = 1, depth do inner = {inner} end
    return inner
end

local loop = {}
loop[1], loop.parent = loop, loop

-- The first tick makes one of each kind of object, and each of the others takes two steps.
local function run()
    task.wait(2)
    for _, player in ipairs(session.players()) do keep(player, player.state) end
    local scene = session.players()[1].scene
    if not ui then keep(session.new_scene("cave")) end
    keep(scene, session.state, random.new(1), task.every(3, print))
    keep(scene:find("floor"), scene:find("group"), scene:find("group/ramp"))
    if ui then
        local menu = ui.load("menu")
        keep(menu:find("bar"), menu, menu:find("words"), menu:find("name"))
        keep(menu:tween({pos = {9, 9}}, 3), audio.play("beep"))
    else
        keep(session.players()[1].save, scene:find("pool"):tween({rot = 90}, 3), scene:add_figure{pos = {1, 0, 0}})
    end
    keep(scene:find("door"), keep(signal.new()):connect(print))
    for number, step in ipairs(steps) do
        if number % 2 == 1 then task.wait(1) end
        task.spawn(attempt, step)
    end
end

return {steps, keep, pick, handler, nested, loop, run}
