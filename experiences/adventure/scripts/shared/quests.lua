-- The six sails, and the next step toward each. A step is its words, then the scene and the node to point at.
-- It all follows from a player's state, so the server's arrow and the client's journal always agree.

local goods = require "goods"

local quests = {}

function quests.mushrooms(state)
    return (state.mushroom1 and 1 or 0) + (state.mushroom2 and 1 or 0) + (state.mushroom3 and 1 or 0)
end

local function go_shopping(state, id, what)
    local price = goods.find(id).price
    if state.coins < price then return "Find " .. price .. " coins for " .. what end
    return "Buy " .. what .. " from Penny", "village", "penny"
end

local function fetch(state)
    if not state.met_baker then return "Ask Baker Crumb about sails", "village", "baker" end
    for number = 1, 3 do
        if not state["mushroom" .. number] then
            return "Pick mushrooms in the wood: " .. quests.mushrooms(state) .. "/3", "wood", "mushroom" .. number
        end
    end
    return "Take the mushrooms to Crumb", "village", "baker"
end

local function rescue(state)
    if state.leading then return "Lead Pip over the bridge to Granny", "wood", "granny" end
    if state.met_granny then return "Find Pip, deep in the wood", "wood", "lost" end
    return "Visit Granny Moss in the wood", "wood", "granny"
end

local function search()
    return "Follow the brook to its very start", "wood"
end

local function climb(state)
    if not state.boots then return go_shopping(state, "boots", "spring boots") end
    return "Jump from the hay to the clouds", "village", "hay"
end

local function dash(state)
    if not state.lantern then return go_shopping(state, "lantern", "a lantern") end
    if state.deadline then return "Run to the bell! Hold <b>", "cave", "bell" end
    if state.met_dot then return "Step on the start line", "cave", "start_line" end
    return "See who is digging down the well", "cave", "dot"
end

local function riddles(state)
    if not state.lantern then return "Something croaks in the dark well" end
    return "Outwit the frog down the well", "cave", "frog"
end

quests.sails = {
    {id = "red", color = "#ff5a52", step = fetch, done = "Baked on, but only slightly"},
    {id = "orange", color = "#ff9c38", step = rescue, done = "Swapped for one small Pip"},
    {id = "yellow", color = "#ffe14a", step = climb, done = "Pulled out of a cloud"},
    {id = "green", color = "#5fdc6a", step = search, done = "Found behind the waterfall"},
    {id = "blue", color = "#4fb0ff", step = dash, done = "Won fair and square from Dot"},
    {id = "violet", color = "#c486ff", step = riddles, done = "Riddled out of a frog"},
}
for _, sail in ipairs(quests.sails) do quests[sail.id] = sail end

function quests.found(state)
    local count = 0
    for _, sail in ipairs(quests.sails) do
        if state[sail.id] then count = count + 1 end
    end
    return count
end

-- A step in the player's own scene comes first, to save them a walk.
function quests.goal(player)
    local state, here = player.state, player.scene.name
    if state.won then return "All done. Enjoy the party!" end
    if not state.met_mayor then return "Talk to the Mayor", "village", "mayor" end
    if state.leading then return rescue(state) end
    local first
    for _, sail in ipairs(quests.sails) do
        if not state[sail.id] then
            local text, place, target = sail.step(state)
            if place == here then return text, place, target end
            first = first or sail
        end
    end
    if first then return first.step(state) end
    return "Tell the Mayor the good news", "village", "mayor"
end

return quests
