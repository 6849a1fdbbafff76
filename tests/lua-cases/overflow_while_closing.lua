-- same
-- Errors raised while errors unwind: each __close overflows the stack again, or nests in another pcall.
local function plain() return 1 + plain() end
local function overflow_twice()
    local _ <close> = setmetatable({}, {__close = plain})
    plain()
end
local function nested()
    local _ <close> = setmetatable({}, {__close = function() return {} + 1 end})
    assert(pcall(nested))
end
print(pcall(overflow_twice))
print((pcall(nested)))
