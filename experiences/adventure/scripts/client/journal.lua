-- A line for each sail: how it was found, or what to try next.

local hud = require "hud"
local quests = require "quests"

local DONE, TO_DO, MISSING = "#9c98c8", "#ffffff", "#7874a8"

local state = session.me.state
local journal = ui.load("journal")
hud.make_way_for(journal)

local rows = {} -- by sail
for _, sail in ipairs(quests.sails) do
    rows[sail] = journal:find("rows"):add{name = sail.id, size = {216, 14},
        {name = "icon", kind = "image", image = "icons/sail"},
        {name = "text", kind = "text", pos = {18, 3}},
    }
end

-- The engine's menu can open it at any time, so it is filled as its button takes the focus.
journal:find("close").focused:connect(function()
    journal:find("title"):format("Journal: {} of {} sails", quests.found(state), #quests.sails)
    for sail, row in pairs(rows) do
        local found, line = state[sail.id], row:find("text")
        line.text = found and sail.done or sail.step(state)
        line.color = found and DONE or TO_DO
        row:find("icon").color = found and sail.color or MISSING
    end
end)
journal:find("close").activated:connect(function() ui.close(journal) end)

ui.pause_screen("Journal", journal)
input.bind("journal", "d")
input.on("journal", function() ui.open(journal) end)
