local progress = require "progress"

return function(talk, player, state)
    if state.blue then
        talk:say("My record! Eleven years, that stood. Mind you, nobody else had tried.")
    elseif state.met_dot then
        talk:say("Hold <b> to run, and jump with <a>. The wet bits are not for standing on.")
    else
        talk:say("Eleven years I dig for gold, and a blue sail drops on my head.")
        if talk:ask("Ring my bell in 15 seconds, and it's yours.", {"Easy!", "Why?"}) == 2 then
            talk:say("It's very quiet down here.")
        end
        talk:say("The clock starts on the checked line. Hold <b> to run!")
        progress.set(player, "met_dot", true)
    end
end
