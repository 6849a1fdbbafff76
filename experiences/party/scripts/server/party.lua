-- A party from start to end: the wait for a player to begin, five rounds, then the crown.

local bop = require "bop"
local guests = require "guests"
local raft = require "raft"
local round = require "round"

local GAMES = {require "games/colours", require "games/coins", require "games/sweep", require "games/spotlight"}
local ROUNDS = 5

local party = {scene = scene, raft = raft.new(scene), guests = guests.new(scene), started = signal.new()}
local state = session.state
bop.allow(party)

net.on("start", function() party.started:fire() end)

local function wait_for_start()
    state.phase = "waiting"
    round.mingle(party)
    party.started:wait()
    for _, guest in ipairs(party.guests) do guest.points = 0 end
end

local function show_scores(title, seconds)
    local rows = {}
    for place, guest in ipairs(guests.sorted(party.guests, "points")) do
        rows[place] = {guest.name, guest.points, guest.gained, guest.player and guest.player.id or 0}
    end
    state.phase = "scores"
    scene:broadcast("scores", title, rows)
    task.wait(time.seconds(seconds))
end

local function crown()
    local best = guests.sorted(party.guests, "points")[1].points
    local names = {}
    for _, guest in ipairs(party.guests) do
        guests.crown(guest, guest.points == best)
        if guest.points == best then names[#names + 1] = guest.name end
    end
    state.phase = "crowning"
    state.title = #names == 1 and names[1] .. " wins!" or "It's a tie!"
    round.mingle(party, function(guest) return guest.points == best end)
    task.wait(time.seconds(5))
end

while true do
    wait_for_start()
    random.shuffle(GAMES)
    for number = 1, ROUNDS do
        local is_last = number == ROUNDS
        state.round = is_last and "Last round: double points" or "Round " .. number .. " of " .. ROUNDS
        round.play(party, GAMES[(number - 1) % #GAMES + 1], is_last and 2 or 1)
        show_scores(is_last and "Final scores" or "After round " .. number, 4)
    end
    crown()
end
