-- Everything here follows from the state, so it is right for a player who joins at any moment.

local hud = ui.load("hud")
local card, clock, call, score = hud:find("card"), hud:find("clock"), hud:find("call"), hud:find("score")
local state, mine = session.state, session.me.state

local function lines()
    if state.phase == "waiting" then
        return mine.wins > 0 and "Crowns won: " .. mine.wins or "You are the one in the hat", "Bop Party",
            "<c> bop   <a> jump   <d> start"
    elseif state.phase == "ready" then
        return state.round, state.title, state.hint
    elseif state.phase == "crowning" then
        return "The party is over", state.title, "A crown for the winner."
    end
end

local function refresh()
    local above, title, below = lines()
    card.visible = title ~= nil
    if title then
        card:find("above").text, card:find("title").text, card:find("below").text = above, title, below
    end

    clock.visible = state.phase == "playing"
    if clock.visible then clock.value = math.max(state.ends - time.now(), 0) / state.length end
    score.visible = clock.visible and mine.score ~= nil
    if score.visible then score:find("text"):format("{}", mine.score) end

    call.visible = state.call ~= nil
    if state.call then
        call:find("swatch").color, call:find("text").text = state.call_color, state.call
    end
end

refresh()
session.tick:connect(refresh)
