-- The 25 tiles, by rows from the far left.

local PALE, DARK = "#f8e4b0", "#e8c488"
local AFLOAT, SUNK = -0.4, -4.5

local Raft = {}
Raft.__index = Raft

function Raft.new(scene)
    local raft = setmetatable({tiles = scene:tagged("tile"), tops = {}}, Raft)
    for number, tile in ipairs(raft.tiles) do raft.tops[number] = vec(tile.pos.x, 0, tile.pos.z) end
    return raft
end

function Raft:paint_plain(number)
    self.tiles[number].color = number % 2 == 0 and DARK or PALE
end

function Raft:sink(number)
    local top = self.tops[number]
    self.tiles[number]:tween({pos = {top.x, SUNK, top.z}, transparency = 1}, 12, {ease = "in"})
end

function Raft:raise(number, ticks)
    local top = self.tops[number]
    self.tiles[number]:tween({pos = {top.x, AFLOAT, top.z}, transparency = 0}, ticks, {ease = "out"})
end

function Raft:reset()
    for number in ipairs(self.tiles) do
        self:paint_plain(number)
        self:raise(number, 1)
    end
end

-- A point on a tile, away from its edges.
function Raft:somewhere_on(number)
    return self.tops[number] + vec(random.number() - 0.5, 0, random.number() - 0.5) * 1.4
end

function Raft:somewhere_safe()
    return self:somewhere_on(5 * random.int(1, 3) + random.int(2, 4))
end

return Raft
