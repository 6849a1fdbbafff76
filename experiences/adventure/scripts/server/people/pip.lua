local progress = require "progress"

return function(talk, player, state)
    if state.orange then
        talk:say("Tomorrow I'm playing tag. By myself. I'm it.")
    elseif talk:ask("I'm not lost. I'm winning. ...Is it nearly dinner time?", {"Follow me!", "Keep hiding"}) == 1 then
        talk:say("All right. But use the bridge! If my socks get wet, I'm coming straight back here.")
        progress.set(player, "leading", true)
    else
        talk:say("You never saw me.")
    end
end
