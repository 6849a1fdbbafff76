-- ends
-- In a table of 8,192 nodes, multiples of 8,191 share one chain.
local set = {}
for i = 1, 8000 do set[i * 8191] = true end
for _ = 1, 40000 do if set[-1] or set[0] then break end end
