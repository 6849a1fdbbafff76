-- What all games share: lining up, falling in, the clock and the points. A game gives:
--
--   title, hint, seconds
--   knockout      whether falling in is the end. Then a guest's score is how long they lasted
--   run(party)    plays until it is cancelled. It may set party.steer(guest), which moves a figure

local bop = require "bop"
local guests = require "guests"

local POINTS = {5, 3, 2, 1}
local WATERLINE = -1.6
local DROP = vec(0, 4, 0)
local BOP_CHANCE = 0.07

local state = session.state
local round = {}

local function line_up(party, in_the_middle)
    party.raft:reset()
    for seat, guest in ipairs(party.guests) do
        local spot = vec(0, 0, 3.4):rotate(45 * (seat - 1))
        guests.place(guest, in_the_middle and in_the_middle(guest) and vec(seat / 4 - 1, 0, 5) or spot)
        guest.out, guest.score = false, 0
    end
end

local function freeze(party, frozen)
    for _, player in ipairs(party.scene:players()) do player.frozen = frozen end
end

-- One guest a tick, which spreads the work.
local function watch(party, knockout)
    if party.watcher then party.watcher:cancel() end
    party.watcher = task.every(1, function()
        local guest = party.guests[time.now() % #party.guests + 1]
        local has_fallen = guest.body.pos.y < WATERLINE
        if has_fallen then party.scene:broadcast("splash", guest.body.pos) end
        if has_fallen and knockout then
            guest.score = guest.score + state.length - (state.ends - time.now())
            guests.bench(guest, party.scene)
        elseif has_fallen or guest.out and not knockout then
            guest.out = false
            guests.place(guest, party.raft:somewhere_safe() + DROP)
        elseif not guest.player and not guest.out and party.steer then
            party.steer(guest)
            if state.phase == "playing" and random.number() < BOP_CHANCE then bop.try(party, guest, true) end
        end
        if guest.player then guest.player.state.score = guest.out and "Out!" or not knockout and guest.score or nil end
    end)
end

-- Between parties. Those for whom `is_winner` holds come to the front, and the others cheer.
function round.mingle(party, is_winner)
    line_up(party, is_winner)
    watch(party, false)
    function party.steer(guest)
        if is_winner then
            if random.number() < 0.3 then guest.body:jump() end
        elseif random.number() < 0.08 then
            guest.body:walk_to(party.raft:somewhere_safe())
        end
    end
end

-- Nobody is left to watch figures play on alone.
local function is_decided(party)
    local standing, players = 0, 0
    for _, guest in ipairs(party.guests) do
        if not guest.out then standing, players = standing + 1, players + (guest.player and 1 or 0) end
    end
    return standing <= 1 or players == 0
end

local function award(party, factor)
    local sorted, place = guests.sorted(party.guests, "score"), 1
    for number, guest in ipairs(sorted) do
        if guest.score < sorted[place].score then place = number end
        guest.gained = (POINTS[place] or 0) * factor
        guest.points = guest.points + guest.gained
    end
end

function round.play(party, game, factor)
    party.steer = nil
    line_up(party)
    freeze(party, true)
    state.phase, state.title, state.hint = "ready", game.title, game.hint
    state.length = time.seconds(game.seconds)
    state.ends = time.now() + time.seconds(4) + state.length
    watch(party, game.knockout)
    task.wait(time.seconds(4))

    freeze(party, false)
    state.phase = "playing"
    local running = task.spawn(game.run, party)
    repeat task.wait(10) until time.now() >= state.ends or game.knockout and is_decided(party)
    running:cancel()

    party.steer, state.call = nil, nil
    party.watcher:cancel()
    for _, prop in ipairs(party.scene:tagged("prop")) do prop:destroy() end
    for _, guest in ipairs(party.guests) do
        -- Luck settles the order of figures that were still standing.
        local luck = guest.player and 0 or random.number() - 0.5
        if game.knockout and not guest.out then guest.score = guest.score + 2 * state.length + luck end
    end
    award(party, factor)
    state.phase = "over"
    task.wait(time.seconds(1.5))
    line_up(party)
    watch(party, false)
end

return round
