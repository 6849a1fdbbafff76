local progress = require "progress"
local quests = require "quests"

return function(talk, player, state)
    local mushrooms = quests.mushrooms(state)
    if state.won then
        talk:say("Flour at last! The cake is mushroom flavour. I had some left over.")
    elseif state.red then
        talk:say("Without flour, my pie is just three hot mushrooms. I call it Pie Surprise.")
    elseif mushrooms == 3 then
        talk:say("Three purple mushrooms! And hardly any teeth marks.",
            "Here is your sail, and five coins not to tell anyone what I cooked on it.")
        progress.add_coins(player, 5)
        return function() progress.give_sail(player, "red") end
    elseif state.met_baker then
        talk:say("Three mushrooms, from Tiptoe Wood. You have " .. mushrooms .. ". I counted twice.")
    else
        local text = "A red sail? No, no. This is my new baking tray. It fell from the sky."
        if talk:ask(text, {"That's a sail.", "Nice tray!"}) == 2 then talk:say("Thank you. It keeps catching fire.") end
        talk:say("Oh, very well. Bring me three purple mushrooms from the wood, and it's yours.")
        progress.set(player, "met_baker", true)
    end
end
