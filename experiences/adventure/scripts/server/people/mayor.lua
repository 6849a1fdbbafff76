local progress = require "progress"
local quests = require "quests"

local BY_SAILS_FOUND = {
    [0] = "No sails, no flour. No flour, no cake. I shall be voted out by teatime.",
    "One sail! That is less a windmill than a flag.",
    "Two! I have banned pepper, just in case.",
    "Halfway! I shall tell everyone that I helped.",
    "Four! I can almost smell the cake. Well, I can't smell anything.",
    "One to go! I am practising my speech. It is nine hours long.",
}

local function sneeze(talk)
    net.send(talk.player, "sneeze")
    talk:say("Ah... ahh... ATCHOO!")
end

local function introduce(talk, player)
    sneeze(talk)
    talk:say("Pardon me. That was a small one. The big one blew all six sails off our windmill.")
    if talk:ask("And today is Cake Day! Will you find them?", {"Of course!", "What's in it for me?"}) == 2 then
        talk:say("Cake. Do keep up.")
    end
    talk:say("Splendid! Follow the pink arrow, and keep any coins that you find. I sneezed those too.")
    progress.set(player, "met_mayor", true)
end

local function celebrate(player)
    progress.set(player, "won", true)
    progress.set(player, "crown", true)
    progress.set(player, "hat", "crown")
    net.send(player, "ending")
end

return function(talk, player, state)
    local found = quests.found(state)
    if state.won then
        if talk:ask("What a day! Fancy doing it all again?", {"No, thanks", "Start again"}) == 2 then
            sneeze(talk)
            progress.restart(player)
        end
    elseif not state.met_mayor then
        introduce(talk, player)
    elseif found == #quests.sails then
        talk:say("All six! Stand back, everyone. Now we only need a breath of wind...")
        sneeze(talk)
        return celebrate
    else
        if state.hat == "duck" then talk:say("Don't panic, but there is a duck on you.") end
        talk:say(BY_SAILS_FOUND[found])
    end
end
