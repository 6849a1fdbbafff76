-- Coins, sails, the goal and the race clock.

local quests = require "quests"

local MISSING = "#7874a8"

local me = session.me
local state = me.state
local root = ui.load("hud")
local clock, prize = root:find("clock"), root:find("prize")

local hud = {}
local covers = {}

local pips = {}
for _, sail in ipairs(quests.sails) do
    pips[sail] = root:find("sails/row"):add{kind = "image", image = "icons/sail", size = {12, 14}}
end

-- Many values can change in one tick, so they only mark the HUD as stale.
local stale = true
me.changed:connect(function() stale = true end)
session.scene_changed:connect(function() stale = true end)

local function is_covered()
    for _, frame in ipairs(covers) do
        if frame.visible then return true end
    end
    return false
end

session.tick:connect(function()
    root.visible = not is_covered()
    if state.deadline then clock:find("time"):format("{:.1}", math.max(state.deadline - time.now(), 0) / 30) end
    if not stale then return end
    stale = false
    clock.visible = state.deadline ~= nil
    root:find("purse/coins"):format("{}", state.coins)
    root:find("goal/text").text = quests.goal(me)
    for sail, pip in pairs(pips) do pip.color = state[sail.id] and sail.color or MISSING end
end)

net.on("sail", function(id)
    local color = quests[id].color
    audio.play("fanfare")
    prize:find("icon").color = color
    prize:find("text"):format("The {} sail! That's {} of {}.", id, quests.found(state), #quests.sails)
    prize.visible = true
    prize.pos = {0, 26}
    prize:tween({pos = {0, 44}}, 8, {ease = "out"})
    for _ = 1, 3 do
        effects.burst{pos = me.eye + vec(0, 0.8, 0), color = color, count = 14}
        task.wait(10)
    end
    task.wait(time.seconds(2))
    prize.visible = false
end)

-- The HUD hides whenever this frame shows.
function hud.make_way_for(frame)
    covers[#covers + 1] = frame
end

return hud
