-- The rules of the puzzle. They know nothing of parts, sounds or buttons.
--
-- A cell is one number, so a step is an addition. A position holds all that can change, and is never changed itself:
-- a move makes a new one, so undo only has to keep the old ones.

local STRIDE, MARGIN = 32, 8 -- The margin is for rafts that are pushed off the map.
local STEPS = {up = -STRIDE, down = STRIDE, left = -1, right = 1}
local TILES = {
    ["#"] = "wall", ["."] = "deck", ["@"] = "deck", ["$"] = "deck",
    ["o"] = "mat", ["="] = "ice", ["_"] = "plate", ["|"] = "gate",
}

local rules = {}

function rules.cell(column, row)
    return row * STRIDE + column + MARGIN
end

function rules.column_and_row(cell)
    return cell % STRIDE - MARGIN, cell // STRIDE
end

-- Reads a map from levels.lua. A cell with no tile is water.
function rules.read(map)
    local start = {parcels = {}, sunk = {}, facing = "down", moves = 0}
    local puzzle = {columns = #map[1], rows = #map, tiles = {}, mats = {}, start = start}
    for row, line in ipairs(map) do
        for column = 1, #line do
            local cell, letter = rules.cell(column, row), line:sub(column, column)
            puzzle.tiles[cell] = TILES[letter]
            if letter == "@" then start.penguin = cell end
            if letter == "$" then table.insert(start.parcels, cell) end
            if letter == "o" then table.insert(puzzle.mats, cell) end
            if letter == "_" then puzzle.plate = cell end
            if letter == "|" then puzzle.gate = cell end
        end
    end
    return puzzle
end

local function parcel_at(position, cell)
    for index, at in ipairs(position.parcels) do
        if at == cell and not position.sunk[index] then return index end
    end
end

local function is_water(puzzle, position, cell)
    -- Any parcel in a cell with no tile is a raft.
    return not puzzle.tiles[cell] and not table.find(position.parcels, cell)
end

function rules.is_weighed_down(position, cell)
    return position.penguin == cell or parcel_at(position, cell) ~= nil
end

-- A gate never closes on what stands in it.
function rules.is_gate_open(puzzle, position)
    return rules.is_weighed_down(position, puzzle.plate) or rules.is_weighed_down(position, puzzle.gate)
end

local function is_solid(puzzle, position, cell)
    local tile = puzzle.tiles[cell]
    return tile == "wall" or (tile == "gate" and not rules.is_gate_open(puzzle, position))
end

-- Where a pushed parcel comes to rest.
local function slide(puzzle, position, cell, step)
    repeat
        if is_solid(puzzle, position, cell + step) or parcel_at(position, cell + step) then break end
        cell = cell + step
    until puzzle.tiles[cell] ~= "ice"
    return cell
end

local function with(list, index, value)
    local copy = {}
    for key, old in pairs(list) do copy[key] = old end
    copy[index] = value
    return copy
end

function rules.is_direction(value)
    return STEPS[value] ~= nil
end

-- The position after a move, or nil if the way is blocked.
function rules.move(puzzle, position, direction)
    local ahead = position.penguin + STEPS[direction]
    if is_solid(puzzle, position, ahead) or is_water(puzzle, position, ahead) then return nil end

    local parcels, sunk = position.parcels, position.sunk
    local pushed = parcel_at(position, ahead)
    if pushed then
        local stop = slide(puzzle, position, ahead, STEPS[direction])
        if stop == ahead then return nil end
        parcels = with(parcels, pushed, stop)
        if is_water(puzzle, position, stop) then sunk = with(sunk, pushed, true) end
    end
    return {penguin = ahead, parcels = parcels, sunk = sunk, facing = direction, moves = position.moves + 1}
end

function rules.is_solved(puzzle, position)
    for _, mat in ipairs(puzzle.mats) do
        if not parcel_at(position, mat) then return false end
    end
    return true
end

return rules
