-- same
-- Stock 5.4.4 compiles a constant _ENV as if it were in a register.
print(pcall(function()
    local _ENV <const> = 11 -- luacheck: ignore
    X = "set" -- luacheck: ignore
end))
