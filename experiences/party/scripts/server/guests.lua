-- The eight places. Each has a body: a player's, or else a figure's.
-- A player who joins takes a figure's place, and sits out the round that is under way.

local FIGURES = {
    {name = "Pip", coat = "#ee4f45", skin = "#facca0", hair = "#683e24", skill = 0.8},
    {name = "Juno", coat = "#3f8cf0", skin = "#925e3c", hair = "#2c2428", skill = 0.95},
    {name = "Moss", coat = "#3fa850", skin = "#ffe0c4", hair = "#d6542c", skill = 0.7},
    {name = "Tilly", coat = "#f478b4", skin = "#e4ac7a", hair = "#ecc45c", skill = 0.85},
    {name = "Oz", coat = "#9b6cf0", skin = "#be8254", hair = "#e0e0e4", skill = 0.75},
    {name = "Bea", coat = "#ffd23f", skin = "#68422c", hair = "#2c2428", skill = 0.9},
    {name = "Kit", coat = "#30bebe", skin = "#facca0", hair = "#4884e8", skill = 0.65},
    {name = "Dot", coat = "#464a60", skin = "#ffe0c4", hair = "#f478b4", skill = 0.8},
}
local FACING_CAMERA = 180

local guests = {}

function guests.place(guest, pos)
    if guest.player then
        guest.player:teleport(pos, FACING_CAMERA)
    else
        guest.body:follow(nil)
        guest.body.pos, guest.body.rot = pos, FACING_CAMERA
    end
end

function guests.bench(guest, scene)
    guest.out = true
    guests.place(guest, scene:find("wings").pos + vec(0, 0.5, 0))
end

local function seat_figure(scene, guest, look)
    guest.player, guest.name, guest.skill = nil, look.name, look.skill
    guest.body = scene:add_figure{name = look.name, walk_speed = 3 + 3.5 * look.skill,
        avatar = {coat = look.coat, skin = look.skin, hair = look.hair}}
    guests.bench(guest, scene)
end

-- A hat tells players from figures.
local function seat_player(guest, player)
    guest.body:destroy()
    guest.player, guest.body, guest.name, guest.out = player, player, player.name:sub(1, 12), true
    player.avatar = {hat = "party_hat"}
    player.state.wins = player.save:get("wins", 0)
end

function guests.crown(guest, has_won)
    local player = guest.player
    guest.body.avatar = {hat = has_won and "crown" or player ~= nil and "party_hat"}
    if not (has_won and player) then return end
    player.state.wins = player.state.wins + 1
    player.save:set("wins", player.state.wins)
end

function guests.of(all, player)
    for _, guest in ipairs(all) do
        if guest.player == player then return guest end
    end
end

-- Highest first.
function guests.sorted(all, key)
    local sorted = table.move(all, 1, #all, 1, {})
    table.sort(sorted, function(a, b) return a[key] > b[key] or a[key] == b[key] and a.seat < b.seat end)
    return sorted
end

function guests.new(scene)
    local all = {}
    for seat, look in ipairs(FIGURES) do
        all[seat] = {seat = seat, points = 0, gained = 0, score = 0, next_bop = 0}
        seat_figure(scene, all[seat], look)
    end
    scene.player_entered:connect(function(player) seat_player(guests.of(all, nil), player) end)
    scene.player_left:connect(function(player)
        local guest = guests.of(all, player)
        seat_figure(scene, guest, FIGURES[guest.seat])
    end)
    return all
end

return guests
