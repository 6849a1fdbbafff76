-- Shows what the player carries, and the messages of command blocks and hooks.

local items = require "world/items"

local PANEL = "#181a36"
local MOST_SHOWN = 7
local LONGEST_MESSAGE = 200 -- In letters, each of which is one of a frame's quads.
local MOST_WAITING = 8

local pockets = ui.new{name = "inventory", kind = "list", anchor = "left", pos = {4, 0}, gap = 1}
local rows, shown = {}, 0

local function show_item(id, count)
    if not items[id] then return end
    if not count then
        if rows[id] then
            rows[id]:destroy()
            rows[id], shown = nil, shown - 1
        end
        return
    end
    if not rows[id] and shown < MOST_SHOWN then
        shown = shown + 1
        rows[id] = pockets:add{name = items[id].title, size = {64, 20},
            {kind = "image", image = items[id].icon, size = {20, 20}},
            {name = "count", kind = "text", anchor = "left", pos = {23, 0}},
        }
    end
    if rows[id] then rows[id]:find("count"):format("{}", count) end
end

for id in pairs(items) do show_item(id, session.me.state[id]) end
session.me.changed:connect(show_item)

local panel = ui.new{name = "message", kind = "list", anchor = "bottom", pos = {0, -12}, color = PANEL, visible = false,
    {name = "text", kind = "text", size = {220, 0}, align = "center", wrap = true},
}
local waiting = {}

net.on("world/say", function(text)
    text = tostring(text):sub(1, LONGEST_MESSAGE)
    if #waiting == MOST_WAITING or table.find(waiting, text) then return end
    waiting[#waiting + 1] = text
    if #waiting > 1 then return end
    panel.visible = true
    while waiting[1] do
        panel:find("text").text = waiting[1]
        task.wait(time.seconds(2) + #waiting[1] * 2)
        table.remove(waiting, 1)
    end
    panel.visible = false
end)
