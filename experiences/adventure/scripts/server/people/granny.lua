local escort = require "escort"
local progress = require "progress"

return function(talk, player, state)
    if state.orange and state.green then
        talk:say("I have tied a bell to Pip. He has already lost the bell.")
    elseif state.orange then
        talk:say("Something green flew into the waterfall, dear. Right through it, without knocking.")
    elseif state.leading and escort.is_near(player) then
        talk:say("Pip! And with dry socks, too!", "Take this orange sail, dear. It makes a dreadful blanket.")
        return function()
            progress.set(player, "leading", nil)
            progress.give_sail(player, "orange")
        end
    elseif state.leading then
        talk:say("You seem to have brought me no Pip at all. Is he stuck behind a tree?")
    elseif state.met_granny then
        talk:say("Try over the bridge, in the far right corner. He always gets lost in the same place.")
    else
        talk:say("My Pip went off to play hide and seek. By himself. On Tuesday.",
            "Bring him home, and you may have the sail that landed on my washing line.")
        progress.set(player, "met_granny", true)
    end
end
