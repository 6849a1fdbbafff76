-- The shop's menu. It only asks; the server's shop.lua decides.

local goods = require "goods"
local hud = require "hud"

local GOLD, GREEN, GREY = "#ffd23f", "#7cf088", "#c8c4e0"

local state = session.me.state
local menu = ui.load("shop")
local about = menu:find("about")
local tags = {} -- by item
hud.make_way_for(menu)

local function price_tag(item)
    if state.hat == item.id then return "Wearing", GREEN end
    if state[item.id] then return "Yours", GREEN end
    if not item.price then return "Not for sale", GREY end
    return item.price .. " coins", state.coins >= item.price and GOLD or GREY
end

local function refresh()
    menu:find("top/coins"):format("{}", state.coins)
    for item, tag in pairs(tags) do tag.text, tag.color = price_tag(item) end
end

for _, item in ipairs(goods) do
    local button = menu:find("goods"):add{name = item.id, kind = "button", size = {200, 16},
        {kind = "image", image = "icons/" .. item.id, pos = {3, 1}},
        {kind = "text", text = item.name, pos = {21, 4}},
        {name = "tag", kind = "text", anchor = "top_right", pos = {-5, 4}},
    }
    tags[item] = button:find("tag")
    button.focused:connect(function(gained)
        if gained then about.text = item.about end
    end)
    button.activated:connect(function()
        local sold, reply = net.request("buy", item.id)
        audio.play(sold and "buy" or "no")
        about.text = reply
        refresh()
    end)
end

net.on("shop", function()
    refresh()
    ui.open(menu)
end)
