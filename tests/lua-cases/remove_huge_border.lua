-- ends
-- 31 sparse keys make the length 2^30, with no metatable.
local sparse = {}
for power = 30, 0, -1 do sparse[1 << power] = true end
print(#sparse)
table.remove(sparse, 1)
