-- A bar sweeps the raft from a side chosen at random, faster each time. It throws whoever does not jump.

local START, THICKNESS, HEIGHT = 8, 0.4, 0.45
local TOUCHING = THICKNESS / 2 + 0.35
local RISE_SECONDS = 0.33

local game = {title = "Clean Sweep", hint = "Jump the bar with <a>. Don't fall in!", seconds = 45, knockout = true}

local function sweep(party, speed)
    local rot = 90 * random.int(0, 3)
    local way = vec(0, 0, -1):rotate(rot)
    local bar = party.scene:add{tags = {"prop"}, pos = way * -START + vec(0, HEIGHT / 2, 0), rot = rot,
        size = {12.6, HEIGHT, THICKNESS}, texture = "stripes", collides = false}
    party.scene:broadcast("sweep")
    task.wait(14)
    bar.velocity = way * speed

    local has_reacted, is_hit = {}, {}
    while bar.pos:dot(way) < START do
        local along = bar.pos:dot(way)
        for _, guest in ipairs(party.guests) do
            local pos = guest.body.pos
            local gap = pos:dot(way) - along
            if not guest.player and not has_reacted[guest] and gap < speed * RISE_SECONDS then
                has_reacted[guest] = true
                if random.number() < guest.skill + 0.1 - speed / 70 then guest.body:jump() end
            end
            if math.abs(gap) < TOUCHING and math.abs(pos.y) < HEIGHT and not guest.out and not is_hit[guest] then
                is_hit[guest], guest.score = true, guest.score - 1
                guest.body:push(way * (speed + 3) + vec(0, 7, 0))
                party.scene:broadcast("bop", pos, true)
            end
        end
        task.wait(1)
    end
    bar:destroy()
end

function game.run(party)
    function party.steer(guest)
        if guest.body.on_ground and random.number() < 0.2 then guest.body:walk_to(party.raft:somewhere_safe()) end
    end
    for speed = 6, 60 do sweep(party, math.min(speed, 16)) end
end

return game
