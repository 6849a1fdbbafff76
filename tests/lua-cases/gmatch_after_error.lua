-- same
-- Stock Lua forgets the depth limit of an iterator that has reached it once. Prints the same error twice.
local matches = string.gmatch(string.rep("a", 5000), string.rep("a?", 5000))
print(pcall(matches))
print(pcall(matches))
