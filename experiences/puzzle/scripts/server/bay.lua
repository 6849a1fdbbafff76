-- Runs the game: starts levels, and answers the client's requests to move, undo and restart.

local Pieces = require "pieces"
local board = require "board"
local levels = require "levels"
local progress = require "progress"
local rules = require "rules"

local MOST_UNDOS = 500

local root, puzzle, pieces, position, history
local building = false

local function start_level(player, number)
    building, player.state.playing = true, false
    if root then root:destroy() end
    root = scene:add{name = "board"}
    puzzle = rules.read(levels[number].map)
    position, history = puzzle.start, {}
    player.state.level, player.state.moves = number, 0
    task.wait(1)
    board.build(root, puzzle)
    pieces = Pieces.new(root, puzzle, player)
    building, player.state.playing = false, true
end

local function finish_level(player)
    player.state.playing = false
    progress.record(player, player.state.level, position.moves)
    net.send(player, "solved", position.moves)
    pieces:cheer()
end

local function show(player, new_position)
    position = new_position
    pieces:show(position)
    player.state.moves = position.moves
end

local function advance(player, new_position)
    table.insert(history, position)
    if #history > MOST_UNDOS then table.remove(history, 1) end
    show(player, new_position)
end

net.on("move", function(player, direction)
    if not player.state.playing or not rules.is_direction(direction) then return end
    local moved = rules.move(puzzle, position, direction)
    if not moved then return pieces:bump(direction) end
    player:play_sound("step")
    advance(player, moved)
    if rules.is_solved(puzzle, position) then finish_level(player) end
end)

net.on("undo", function(player)
    if not player.state.playing or #history == 0 then return end
    player:play_sound("undo")
    show(player, table.remove(history))
end)

-- A restart goes into the history like a move, so a slip of the finger can be undone.
net.on("restart", function(player)
    if not player.state.playing or position == puzzle.start then return end
    player:play_sound("undo")
    advance(player, puzzle.start)
end)

net.on("play", function(player, number)
    if not building and progress.is_unlocked(player, number) then start_level(player, math.tointeger(number)) end
end)

scene.player_entered:connect(function(player)
    player.visible = false
    progress.load(player)
    start_level(player, progress.first_unsolved(player) or 1)
end)
