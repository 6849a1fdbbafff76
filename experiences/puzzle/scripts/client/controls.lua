-- Turns buttons into requests to the server.

local FIRST_REPEAT, NEXT_REPEATS = 8, 4 -- ticks

character.default_controls = false
input.unbind("jump")
input.unbind("run")

-- Only the newest press repeats, so rolling from one direction to the next turns the corner.
local repeating, ticks_left

local function bind_repeating(action, button, ...)
    local request = {...}
    input.bind(action, button)
    input.on(action, function()
        net.send(table.unpack(request))
        repeating, ticks_left = {action = action, request = request}, FIRST_REPEAT
    end)
end

session.tick:connect(function()
    if not repeating or not input.held(repeating.action) then return end
    if ticks_left == 0 then
        net.send(table.unpack(repeating.request))
        ticks_left = NEXT_REPEATS
    end
    ticks_left = ticks_left - 1
end)

for _, direction in ipairs{"up", "down", "left", "right"} do bind_repeating(direction, direction, "move", direction) end
bind_repeating("undo", "b", "undo")

input.bind("restart", "l")
input.on("restart", function() net.send("restart") end)
input.bind("levels", "r")
