-- One tile is lit, and scores for all who stand on it: three times as much for someone who has it alone.

local HALF_TILE = 1.3

local game = {title = "Spotlight", hint = "Stand in the light. Alone, you score triple.", seconds = 32}

local function score(party, top)
    local lit = {}
    for _, guest in ipairs(party.guests) do
        local offset = guest.body.pos - top
        if math.max(math.abs(offset.x), math.abs(offset.z)) < HALF_TILE then lit[#lit + 1] = guest end
    end
    for _, guest in ipairs(lit) do
        guest.score = guest.score + (#lit == 1 and 3 or 1)
        if guest.player then net.send(guest.player, "lit", #lit == 1) end
    end
end

function game.run(party)
    local raft = party.raft
    while true do
        local number = random.int(1, #raft.tiles)
        for _, tile in ipairs(raft.tiles) do tile.color = "#6a68b0" end
        raft.tiles[number].color = "#fff060"
        party.scene:broadcast("light", raft.tops[number])
        function party.steer(guest)
            if random.number() < guest.skill - 0.45 then guest.body:walk_to(raft:somewhere_on(number)) end
        end
        for _ = 1, 12 do
            task.wait(10)
            score(party, raft.tops[number])
        end
    end
end

return game
