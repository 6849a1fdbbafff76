-- same
-- The smallest ranks sit where sort looks for its first pivot. That lopsided split makes it draw the next.
local items = {}
for id = 1, 600 do items[id] = {id = id, rank = 3 + id * 7 % 5} end
items[1].rank, items[300].rank, items[600].rank = 0, 1, 2
table.sort(items, function(a, b) return a.rank < b.rank end)
local sum = 0
for _, item in ipairs(items) do sum = sum * 31 + item.id end
print(sum)
