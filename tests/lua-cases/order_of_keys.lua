-- same
-- Tables, closures and C functions as keys, with buffers and garbage allocated between them.
local set = {[type] = -1, [next] = -2, [string.gmatch("", "")] = -3, [0.5] = -4, [true] = -5}
for i = 1, 60 do
    local key = i % 2 == 0 and {} or function() return i end
    set[key] = #string.rep("x", i * 20):upper() // 20
end
local order = {}
for _, value in pairs(set) do order[#order + 1] = value end
print(table.concat(order, " "))
