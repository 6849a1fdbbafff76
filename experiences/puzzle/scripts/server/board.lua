-- Builds a puzzle out of parts, one unit to a cell, with the deck's top at height 0.

local rules = require "rules"

local TEXTURES = {deck = "deck", mat = "mat", ice = "ice", plate = "socket", gate = "socket"}
local DEPTH = vec(0, -1.6, 0)

local board = {}

function board.place(puzzle, cell)
    local column, row = rules.column_and_row(cell)
    return vec(column - (puzzle.columns + 1) / 2, 0, row - (puzzle.rows + 1) / 2)
end

-- A model stands on its part's bottom, so with a flat part `pos` is where its feet are.
function board.prop(model, pos)
    return {model = model, pos = pos, size = {1, 0.002, 1}, collides = false}
end

local function add_row(root, puzzle, row)
    local group = root:add{pos = DEPTH}
    for column = 1, puzzle.columns do
        local cell = rules.cell(column, row)
        local tile, pos = puzzle.tiles[cell], board.place(puzzle, cell)
        if tile == "wall" then
            group:add(board.prop("wall", pos - vec(0, 0.5, 0)))
        elseif tile then
            group:add{pos = pos - vec(0, 0.25, 0), size = {1, 0.5, 1}, texture = TEXTURES[tile]}
        end
    end
    group:tween({pos = {0, 0, 0}}, 8, {ease = "out"})
end

local function add_scenery(root, puzzle)
    local side, back = puzzle.columns / 2, -puzzle.rows / 2
    for _, drifter in ipairs{
        {"firs", -side - 2, back + 0.5}, {"hut", side + 2, back + 0.2}, {"firs", side + 2.4, 1.6},
        {"floe", -side - 1.6, 1.8}, {"floe", -side - 3.6, 0.4}, {"floe", -2, back - 1.8}, {"floe", 3, back - 2.2},
    } do
        local node = root:add(board.prop(drifter[1], vec(drifter[2], -0.4, drifter[3])))
        local dipped = node.pos - vec(0, 0.1, 0)
        node:tween({pos = dipped}, random.int(30, 50), {ease = "in_out", loop = true, reverse = true})
    end
end

-- Raises the rows from the sea one at a time, which also spreads the work over several ticks.
function board.build(root, puzzle)
    add_scenery(root, puzzle)
    for row = 1, puzzle.rows do
        task.wait(1)
        add_row(root, puzzle, row)
    end
    task.wait(8)
end

return board
