-- The things that move. They are told a position and glide to it, whether by a move, an undo or a restart.

local board = require "board"
local rules = require "rules"

local STEP_TICKS = 4
local HEADINGS = {up = 0, left = 90, down = 180, right = 270}
local AFLOAT, GATE_DOWN, PLATE_DOWN = vec(0, -0.66, 0), vec(0, -0.62, 0), vec(0, -0.11, 0)

local Pieces = {}
Pieces.__index = Pieces

function Pieces.new(root, puzzle, player)
    local function add(model, cell) return root:add(board.prop(model, board.place(puzzle, cell))) end
    local self = setmetatable({puzzle = puzzle, player = player, shown = puzzle.start, parcels = {}}, Pieces)
    for index, cell in ipairs(puzzle.start.parcels) do self.parcels[index] = add("parcel", cell) end
    if puzzle.gate then self.gate, self.plate = add("gate", puzzle.gate), add("plate", puzzle.plate) end
    -- The group walks, and the body hops inside it.
    self.penguin = root:add{pos = board.place(puzzle, puzzle.start.penguin), rot = HEADINGS.down}
    self.body = self.penguin:add(board.prop("penguin", vec(0, 0, 0)))
    return self
end

function Pieces:hop(offset, ticks, loop)
    self.body.pos = {0, 0, 0}
    self.body:tween({pos = offset}, ticks, {ease = "out", reverse = true, loop = loop})
end

function Pieces:bump(direction)
    self.penguin.rot = HEADINGS[direction]
    self:hop({0, 0, -0.2}, 2)
    self.player:play_sound("bump")
end

function Pieces:cheer()
    self.penguin.rot = HEADINGS.down
    self:hop({0, 0.6, 0}, 6, true)
end

-- If a later move takes the parcel's tween over, this one never finishes, and nothing after the wait happens.
function Pieces:move_parcel(parcel, cell, sinks)
    local pos = board.place(self.puzzle, cell)
    local cells = math.max(1, math.round(pos:distance(parcel.pos)))
    parcel.model = "parcel"
    self.player:play_sound(cells > 1 and "slide" or "push")
    parcel:tween({pos = pos}, STEP_TICKS + 2 * (cells - 1)).finished:wait()
    if sinks then
        parcel.model = "raft"
        parcel:tween({pos = pos + AFLOAT}, 3, {ease = "in"})
        net.send(self.player, "splash", pos)
    elseif self.puzzle.tiles[cell] == "mat" then
        parcel.model = "delivered"
        net.send(self.player, "delivered", pos)
    end
end

function Pieces:move_gate(position)
    local puzzle = self.puzzle
    local open = rules.is_gate_open(puzzle, position)
    if open ~= rules.is_gate_open(puzzle, self.shown) then self.player:play_sound("gate") end
    local gate, plate = board.place(puzzle, puzzle.gate), board.place(puzzle, puzzle.plate)
    self.gate:tween({pos = open and gate + GATE_DOWN or gate}, STEP_TICKS)
    self.plate:tween({pos = rules.is_weighed_down(position, puzzle.plate) and plate + PLATE_DOWN or plate}, STEP_TICKS)
end

function Pieces:show(position)
    self.penguin.rot = HEADINGS[position.facing]
    self.penguin:tween({pos = board.place(self.puzzle, position.penguin)}, STEP_TICKS)
    self:hop({0, 0.14, 0}, STEP_TICKS // 2)
    for index, cell in ipairs(position.parcels) do
        if cell ~= self.shown.parcels[index] then
            task.spawn(self.move_parcel, self, self.parcels[index], cell, position.sunk[index])
        end
    end
    if self.gate then self:move_gate(position) end
    self.shown = position
end

return Pieces
