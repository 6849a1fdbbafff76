-- ends
-- Every callback is a C function, so no instruction runs.
local endless = setmetatable({}, {__len = function() return 1 << 30 end, __index = type, __newindex = type})
table.sort(endless)
