-- same
-- Stock 5.4.4 loads the table in code that the comparison jumps over. Prints "yes no".
local answers = {[true] = "yes", [false] = "no"}
local function both() return answers[1 < 2], answers[2 < 1] end
print(both())
