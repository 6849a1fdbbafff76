-- same
-- Stock 5.4.4 blames an earlier line. The errors are on lines 6, 10, 14 and 18.
local function fail(divide) print(select(2, pcall(divide, 1, 0))) end
fail(function(a, b)
    local sum = a + b
    return sum % b
end)
fail(function(a, b)
    local sum = a + b
    return sum // b
end)
fail(function(a, b)
    local sum = a + b
    return sum % 0
end)
fail(function(a, b)
    local sum = a + b
    return sum // 0
end)
