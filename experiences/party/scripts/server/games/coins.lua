-- Coins drop on the raft, and now and then a gem that is worth three.

local MOST_AT_ONCE = 4
local REACH = vec(0.8, 1.4, 0.8)

local game = {title = "Coin Rush", hint = "Grab the most. A gem is worth three.", seconds = 30}

local function drop(party)
    local top = party.raft:somewhere_on(random.int(1, #party.raft.tiles))
    local is_gem = random.number() < 0.15
    local node = party.scene:add{tags = {"prop"}, pos = top + vec(0, 5, 0), size = {0.8, 0.8, 0.8}, collides = false,
        model = is_gem and "gem" or "coin", spin = 200}
    node:tween({pos = top + vec(0, 0.6, 0)}, 16, {ease = "in"})
    return {node = node, top = top, worth = is_gem and 3 or 1}
end

local function collect(party, coin)
    local nodes, players = party.scene:overlap(coin.node.pos, REACH)
    if #nodes + #players == 1 then return false end
    for _, guest in ipairs(party.guests) do
        if table.find(players, guest.body) or table.find(nodes, guest.body) then
            guest.score = guest.score + coin.worth
            party.scene:broadcast("coin", coin.node.pos, guest.player)
            coin.node:destroy()
            return true
        end
    end
end

function game.run(party)
    local coins = {}
    for number, tile in ipairs(party.raft.tiles) do tile.color = number % 2 == 0 and "#2f9a58" or "#38b068" end
    function party.steer(guest)
        if #coins == 0 or random.number() > guest.skill - 0.4 then return end
        local pos, first, second = guest.body.pos, random.pick(coins).top, random.pick(coins).top
        guest.body:walk_to(first:distance(pos) < second:distance(pos) and first or second)
    end
    while true do
        if #coins < MOST_AT_ONCE and time.now() % 12 == 0 then coins[#coins + 1] = drop(party) end
        for place = #coins, 1, -1 do
            if collect(party, coins[place]) then table.remove(coins, place) end
        end
        task.wait(1)
    end
end

return game
