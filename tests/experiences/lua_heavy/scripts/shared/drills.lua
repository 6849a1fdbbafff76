-- Work whose result would differ between CPUs in stock Lua. Each drill takes the tick and some objects, and
-- returns text.

local drills = {}

function drills.floats(tick)
    local x, sum = tick / 7 + 0.1, 0.0
    for step = 1, 20 do sum = sum * 0.75 + x * step / 3 - x % 0.3 + x // 0.7 end
    return table.concat({sum, x ^ 1.37, 2 ^ -(130 + tick % 19), 3e38 * x, -x % 1.5, 0 / 0, 16777217 + 0.0}, " ")
end

function drills.maths(tick)
    local x = tick * 0.37 + 0.01
    return table.concat({
        math.sin(x), math.cos(x * 1000), math.tan(x), math.atan(x, -3), math.asin(x % 1), math.acos(x % 1),
        math.exp(x % 20), math.log(x), math.log(x, 3), math.sqrt(x), math.fmod(-x, 0.7), math.round(-x),
    }, " ")
end

function drills.integers(tick)
    local n = tick * 1103515245 + 12345
    return table.concat({
        n, n // -7, n % -7, n >> 5, n << 29, ~n, math.mininteger // -1, math.abs(math.mininteger),
        tostring(math.tointeger(2 ^ 31)), tostring(n + 0.0 == n), tostring(math.ult(n, -1)),
    }, " ")
end

function drills.order(tick, objects)
    local set, order = {[true] = "t", [tick / 3] = "f", [-tick] = "i", [drills.order] = "c", [{}] = "o"}, {}
    for index, object in ipairs(objects) do set[object] = index end
    for index = 1, 6 do set["key" .. tick + index] = "s" .. index end
    set[objects[tick % #objects + 1]] = nil
    set[function() return tick end] = "n"
    for _, value in pairs(set) do order[#order + 1] = value end
    return table.concat(order, ",") .. " " .. tostring(set)
end

function drills.sorting()
    local rows, names = {}, {}
    for index = 1, 14 do rows[index] = {index = index, rank = random.int(1, 4)} end
    table.sort(rows, function(a, b) return a.rank < b.rank end)
    for index, row in ipairs(rows) do names[index] = string.char(96 + row.index + row.rank % 2 * 128) end
    local by_rank = table.concat(names)
    table.sort(names)
    return (by_rank .. table.concat(names)):gsub("[\128-\255]", function(high) return high:byte() end)
end

function drills.formats(tick)
    local x = (tick - 300) / 17
    return string.format("%5d|%-4x|%08.3f|%g|%e|%+.0f|%q|%s", tick, -tick, x, x * 1e9, x / 1e9, x, "a\0\200",
        tonumber(tick .. ".5e-3") + tonumber("0x1.8p1") + tonumber("zz", 36))
end

function drills.patterns(tick)
    local text, words = ("tick=%d (a(b)c) caf\195\169 x_1, Y2;"):format(tick), {}
    for word, at in text:gmatch("(%w+)()") do words[#words + 1] = word:upper():reverse() .. at end
    return table.concat(words) .. text:match("%b()") .. text:gsub("%f[%a]%l", "<%0>"):gsub("[^%g]+", "_")
end

local kept = {}

function drills.garbage(tick)
    for index = 1, 25 do kept[(tick * 7 + index * 13) % 200 + 1] = {("x"):rep(index) .. tick, vec(index, tick, 0)} end
    local slot, entry = next(kept)
    return #kept .. " " .. slot .. " " .. entry[1]
end

function drills.errors(tick)
    local _, arithmetic = pcall(function() return tick + {} end)
    local _, conversion = pcall(string.rep, "x", tick + 0.5)
    return arithmetic .. " " .. conversion
end

local names = {}
for name in pairs(drills) do names[#names + 1] = name end

-- Runs the drill whose turn it is. Returns its name, its text and a number from 0 to 1 that depends on every byte.
return function(turn, objects)
    local name = names[turn % #names + 1]
    local text = drills[name](turn, objects)
    local sum = 0
    for index = 1, #text do sum = sum * 31 + text:byte(index) end
    return name, text, sum % 1000 / 1000
end
