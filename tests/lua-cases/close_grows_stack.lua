-- same
-- A __close moves the stack while results wait on it. Prints "a b c".
local function deep(n) if n == 0 then return 0 end return 1 + deep(n - 1) end
local function three()
    local _ <close> = setmetatable({}, {__close = function() deep(300) end})
    return "a", "b", "c"
end
print(three())
