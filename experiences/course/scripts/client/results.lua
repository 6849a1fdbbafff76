-- The menu at the end of a run, and the way to give one up.

local stages = require "stages"

local state = session.me.state
local menu, restart = ui.load("results"), ui.load("restart")
local results = {}

function results.fill(is_best)
    menu:find("title").text = is_best and "A new best time!" or "You made it!"
    for number, stage in ipairs(stages) do
        local row = menu:find("stages/" .. number)
        row:find("label").text = stage.title
        row:find("value"):format("{:time}", state["split" .. number] - (state["split" .. number - 1] or 0))
    end
    menu:find("time/value"):format("{:time}", state.finished)
    menu:find("coins/value"):format("{} of {}", state.coins, session.state.coins)
    menu:find("best/value"):format("{:time}", state.best)
end

function results.open()
    if state.finished then ui.open(menu) end
end

local function play_again()
    ui.close(menu)
    ui.close(restart)
    net.send("again")
end

menu:find("buttons/again").activated:connect(play_again)
menu:find("buttons/stay").activated:connect(function()
    ui.close(menu)
    ui.toast("Touch the star to play again")
end)
restart:find("again").activated:connect(play_again)
restart:find("stay").activated:connect(function() ui.close(restart) end)
ui.pause_screen("New run", restart)

return results
