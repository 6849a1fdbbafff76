-- A conversation is a plain function on the server. `talk:say` and `talk:ask` wait for the player,
-- whose client only ever sends the number of an answer.

local dialogue = {}

local talks = {} -- by player

local Talk = {}
Talk.__index = Talk

-- Returns the number of the choice.
function Talk:ask(text, choices)
    self.choices = choices
    net.send(self.player, "line", text, choices)
    return self.answered:wait()
end

function Talk:say(...)
    for _, text in ipairs{...} do self:ask(text, {}) end
end

-- `who` is a key of the cast, and `node` is their body. A conversation may return a function to run after it.
function dialogue.start(player, who, node, conversation)
    if player.frozen then return end
    local talk = setmetatable({player = player, node = node, answered = signal.new()}, Talk)
    talks[player] = talk
    player.frozen = true
    net.send(player, "hello", who, node.world_pos)
    talk.task = task.spawn(function()
        local afterward = conversation(talk, player, player.state)
        talks[player] = nil
        player.frozen = false
        net.send(player, "goodbye")
        if afterward then afterward(player) end
    end)
end

function dialogue.answer(player, number)
    local talk = talks[player]
    if talk and (#talk.choices == 0 or talk.choices[number]) then talk.answered:fire(number) end
end

function dialogue.abandon(player)
    if talks[player] then talks[player].task:cancel() end
    talks[player] = nil
end

function dialogue.is_talking(node)
    for _, talk in pairs(talks) do
        if talk.node == node then return true end
    end
    return false
end

return dialogue
