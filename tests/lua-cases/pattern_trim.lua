-- stops
-- The usual trim is quadratic in a run of spaces.
local text = "a" .. string.rep(" ", 16000) .. "b"
print(#text:match("^%s*(.-)%s*$"))
