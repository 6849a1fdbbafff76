-- ends
-- Two billion empty strings take no memory.
table.concat(setmetatable({}, {__index = table.concat}), "", 1, math.maxinteger)
