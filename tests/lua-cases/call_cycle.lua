-- ends
-- Each step of the cycle shifts every argument so far.
local cycle = {}
setmetatable(cycle, {__call = cycle})
for _ = 1, 1000 do pcall(cycle) end
