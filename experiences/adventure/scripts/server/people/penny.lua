local function greeting(state)
    if state.won then return "The hero of Windlewick! For you, everything is exactly the same price." end
    if state.hat then return "Lovely hat. Whoever sold you that has wonderful taste." end
    if state.boots then return "How are the boots? The last owner is still on his way down." end
    return "Welcome to Penny's! If I don't sell it, you don't need it."
end

return function(talk, _, state)
    if talk:ask(greeting(state), {"Let's shop", "Just waving"}) == 1 then
        return function(player) net.send(player, "shop") end
    end
    talk:say("Waving is free. For now.")
end
