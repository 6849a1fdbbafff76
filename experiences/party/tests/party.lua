local state = session.state

local function wait_for(phase)
    while state.phase ~= phase do task.wait(1) end
end

local function figures_in(scene)
    local count = 0
    for _, name in ipairs{"Pip", "Juno", "Moss", "Tilly", "Oz", "Bea", "Kit", "Dot"} do
        count = count + #scene:search(name)
    end
    return count
end

local function run_toward(player, pos)
    local way = pos - player.pos
    if math.abs(way.x) + math.abs(way.z) < 0.4 then return task.wait(1) end
    way = vec(way.x, 0, way.z):unit()
    test.hold(player, string.format("move=%.2f,%.2f+b", way.x, -way.z), 2)
end

local function nearest(player, nodes, suits)
    local best
    for _, node in ipairs(nodes) do
        if suits(node) and not (best and best:distance(player.pos) < node.pos:distance(player.pos)) then
            best = node.pos
        end
    end
    return best or player.pos
end

local function has_color(color)
    return function(tile) return string.format("#%02x%02x%02x", table.unpack(tile.color)) == color end
end

-- One moment of good play in each game.
local MOVES = {
    ["Colour Dash"] = function(player)
        run_toward(player, nearest(player, player.scene:tagged("tile"), has_color(state.call_color)))
    end,
    ["Spotlight"] = function(player)
        run_toward(player, nearest(player, player.scene:tagged("tile"), has_color("#fff060")))
    end,
    ["Coin Rush"] = function(player)
        run_toward(player, nearest(player, player.scene:tagged("prop"), function() return true end))
    end,
    ["Clean Sweep"] = function(player)
        local bar = player.scene:tagged("prop")[1]
        local speed = bar and bar.velocity:length() or 0
        local seconds = speed > 0 and (player.pos - bar.pos):dot(bar.velocity) / speed ^ 2 or 9
        if seconds > 0.1 and seconds < 0.42 then return test.hold(player, "a", 2) end
        run_toward(player, vec(0, 0, 0))
    end,
}

test.case("good play wins the crown, which is saved", function()
    local player = test.join{name = "Ann", save = {wins = 2}}
    test.hold(player, "d")
    local played = {}
    while state.phase ~= "crowning" do
        if state.phase == "playing" then
            played[state.title] = true
            MOVES[state.title](player)
        else
            task.wait(1)
        end
    end
    for title in pairs(MOVES) do assert(played[title], title) end
    assert(state.title == "Ann wins!", state.title)
    assert(player.avatar.hat == "crown" and player.save:get("wins") == 3)
    wait_for("waiting")
    task.wait(2)
    assert(test.ui(player, "hud/card/above").text == "Crowns won: 3")
end)

test.case("a player who does nothing loses to a figure", function()
    local player = test.join{name = "Ann"}
    test.hold(player, "d")
    wait_for("crowning")
    assert(test.ui(player, "scores/1/name").text ~= "Ann" and not player.save:get("wins"))
end)

test.case("players take figures' places and give them back, even in a round", function()
    local first = test.join()
    assert(figures_in(first.scene) == 7)
    test.hold(first, "d")
    wait_for("playing")
    local last
    for _ = 2, 8 do last = test.join() end
    assert(figures_in(first.scene) == 0)
    test.leave(first)
    assert(figures_in(last.scene) == 1)
    wait_for("ready")
    assert(last.pos:length() < 4)
    wait_for("crowning")
end)

test.case("a bop knocks a neighbour back", function()
    local ann, bob = test.join(), test.join()
    task.wait(time.seconds(2))
    ann:teleport(vec(0, 0, 0))
    bob:teleport(vec(1, 0, 0))
    test.hold(ann, "c", 30)
    assert(bob.pos.x > 3 and ann.pos == vec(0, 0, 0))
end)
