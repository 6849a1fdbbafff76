-- stops
-- Few steps, but each reads a set of 16,000 bytes.
print(string.rep("b", 16000):find("^[" .. string.rep("a", 16000) .. "b]*$"))
