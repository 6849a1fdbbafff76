-- same
-- __mode and __gc have no effect, even when added after setmetatable. Prints "100 0".
local finalised, behaviour = 0, {}
local cache = setmetatable({}, behaviour)
behaviour.__mode = "kv"
for i = 1, 100 do cache[i] = setmetatable({}, {__gc = function() finalised = finalised + 1 end}) end
for _ = 1, 200 do string.rep("garbage", 1000) end
local kept = 0
for _ in pairs(cache) do kept = kept + 1 end
print(kept, finalised)
