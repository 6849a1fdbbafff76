local progress = require "progress"

local RIDDLES = {
    {text = "I wave my arms all day, but never say hello. What am I?",
        choices = {"The Mayor", "A windmill", "A rude octopus"}, answer = 2},
    {text = "I have a bed but never sleep, and run all day with no feet. What am I?",
        choices = {"Pip", "A sock", "A brook"}, answer = 3},
    {text = "You feel me coming, you cannot hold me, and when I leave, you are blessed. What am I?",
        choices = {"A sneeze", "A cake", "A tax collector"}, answer = 1},
}
local TAUNTS = {"Wrong! Ribbit. That is frog for wrong.", "No! I have had cleverer flies."}

return function(talk, player, state)
    if state.violet then return talk:say("Go away. I am thinking of a fourth riddle.") end
    talk:say("Who hops before King Croak? Answer three riddles, and my violet cape is yours.")
    for _, riddle in ipairs(RIDDLES) do
        if talk:ask(riddle.text, riddle.choices) ~= riddle.answer then
            player:play_sound("no")
            return talk:say(random.pick(TAUNTS))
        end
        player:play_sound("pick")
    end
    talk:say("Bah! Take it. I did wonder why it had a pole.")
    return function() progress.give_sail(player, "violet") end
end
