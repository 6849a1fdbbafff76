-- stops
-- A billion short tasks: each spends the fuel of the one that spawned it.
local function branch(depth)
    if depth == 0 then return end
    for _ = 1, 10 do task.spawn(function() branch(depth - 1) end) end
end
branch(9)
