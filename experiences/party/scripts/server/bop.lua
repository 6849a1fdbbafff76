-- A bop knocks back everyone who stands close.

local guests = require "guests"

local REACH, STRENGTH, LIFT = 1.5, 7, vec(0, 4.5, 0)
local REST = time.seconds(1)

local bop = {}

-- With `only_if_near`, nothing happens unless it would hit someone.
function bop.try(party, guest, only_if_near)
    if guest.out or time.now() < guest.next_bop or session.state.phase == "ready" then return end
    local from, hits = guest.body.pos, 0
    for _, other in ipairs(party.guests) do
        local away = other.body.pos - from
        if other ~= guest and not other.out and away:length() < REACH then
            local flat = vec(away.x, 0, away.z + 0.01)
            other.body:push(flat:unit() * STRENGTH + LIFT)
            hits = hits + 1
        end
    end
    if only_if_near and hits == 0 then return end
    guest.next_bop = time.now() + REST
    party.scene:broadcast("bop", from, hits > 0)
end

function bop.allow(party)
    net.on("bop", function(player) bop.try(party, guests.of(party.guests, player)) end)
end

return bop
