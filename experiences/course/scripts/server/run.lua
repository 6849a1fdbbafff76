-- A run is one clock and one count of coins, from the meadow's gate to the last star.

local stages = require "stages"

local FADE_TICKS = 12

local run = {}

local all_coins = 0
for _, stage in ipairs(stages) do all_coins = all_coins + stage.coins end
session.state.coins = all_coins

-- Fires on a restart within the first scene, which `player_entered` does not hear.
run.restarted = signal.new()

function run.reset(player)
    local state = player.state
    state.stage, state.coins, state.started, state.finished = 1, 0, nil, nil
    state.best = player.save:get("best_run")
end

function run.start_clock(player)
    player.state.started = player.state.started or time.now()
end

-- The player stays frozen until the next scene is ready for them.
local function fade_out(player)
    player.frozen = true
    net.send(player, "warp", FADE_TICKS)
    task.wait(FADE_TICKS)
    return player.exists
end

function run.restart(player)
    if player.frozen or not fade_out(player) then return end
    run.reset(player)
    if player.scene.name ~= stages[1].scene then return player:go_to(stages[1].scene) end
    run.restarted:fire(player)
    player:respawn()
end

local function finish(player, ticks)
    local state = player.state
    local is_best = ticks < (state.best or math.huge)
    state.finished = ticks
    if is_best then
        state.best = ticks
        player.save:set("best_run", ticks)
    end
    net.send(player, "finished", is_best)
    print(string.format("%s finished in %.1f s with %d of %d coins", player.name, ticks / 30, state.coins, all_coins))
end

function run.reach_star(player)
    local state = player.state
    if player.frozen then return end
    if state.finished then return net.send(player, "results") end
    run.start_clock(player)
    local ticks = time.now() - state.started
    state["split" .. state.stage] = ticks
    if state.stage == #stages then return finish(player, ticks) end
    if not fade_out(player) then return end
    state.stage = state.stage + 1
    player:go_to(stages[state.stage].scene)
end

return run
