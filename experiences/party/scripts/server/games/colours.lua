-- One colour is called, and the tiles of all others sink. Each call leaves less time.

local COLOURS = {
    {name = "RED", color = "#f04a42"}, {name = "YELLOW", color = "#ffd82e"}, {name = "GREEN", color = "#38b84c"},
    {name = "PURPLE", color = "#8a4ce0"}, {name = "WHITE", color = "#ffffff"},
}

local game = {title = "Colour Dash", hint = "Stand on the colour that is called.", seconds = 45, knockout = true}

-- Returns the numbers of the safe tiles.
local function paint(raft, called, count)
    local order = {}
    for number in ipairs(raft.tiles) do order[number] = number end
    random.shuffle(order)
    for place, number in ipairs(order) do
        local other = (called + place % (#COLOURS - 1)) % #COLOURS + 1
        raft.tiles[number].color = COLOURS[place <= count and called or other].color
    end
    return table.move(order, 1, count, 1, {})
end

local function nearest(raft, numbers, pos)
    local best = numbers[1]
    for _, number in ipairs(numbers) do
        if raft.tops[number]:distance(pos) < raft.tops[best]:distance(pos) then best = number end
    end
    return best
end

function game.run(party)
    local raft, state = party.raft, session.state
    for call = 1, 20 do
        local called, decided = random.int(1, #COLOURS), {}
        local safe = paint(raft, called, math.max(6 - call, 2))
        function party.steer(guest)
            if decided[guest] or random.number() > guest.skill - 0.25 then return end
            decided[guest] = true
            guest.body:walk_to(raft:somewhere_on(nearest(raft, safe, guest.body.pos)))
        end
        state.call_color, state.call = COLOURS[called].color, COLOURS[called].name
        task.wait(math.max(100 - 9 * call, 36))

        party.steer = nil
        party.scene:broadcast("sink")
        for number in ipairs(raft.tiles) do
            if not table.find(safe, number) then raft:sink(number) end
        end
        task.wait(40)
        state.call = nil
        for number in ipairs(raft.tiles) do raft:raise(number, 12) end
        task.wait(20)
    end
end

return game
