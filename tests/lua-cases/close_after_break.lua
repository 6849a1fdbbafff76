-- same
-- Stock 5.4.4 skips a loop's __close when a break leaves a captured variable. Prints "true true".
local closed, captured = false, nil
for key in next, {1}, nil, setmetatable({}, {__close = function() closed = true end}) do
    captured = function() return key end
    if key then break end
end
print(closed, captured() == 1)
