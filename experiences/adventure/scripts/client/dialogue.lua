-- The dialogue box. It types out each line from the server, and sends back the number of the answer.

local cast = require "cast"
local hud = require "hud"
local shots = require "shots"

local LETTERS_A_TICK = 2

local box, menu = ui.load("dialogue"), ui.load("choices")
local words, more = box:find("text"), box:find("more")
local buttons = menu:children()
hud.make_way_for(box)

local speaker
local phase -- "typing", "reading", "choosing", or nil while the server has its turn

local function answer(number)
    phase = nil
    more.visible = false
    ui.close(menu)
    net.send("answer", number)
end

local function type_out(text)
    phase = "typing"
    for length = 1, #text, LETTERS_A_TICK do
        if phase ~= "typing" then break end
        words.text = text:sub(1, length)
        if length % 3 == 1 then audio.play("voice", {pitch = speaker.voice * (0.9 + random.number() / 4)}) end
        task.wait(1)
    end
    words.text = text
end

local function offer(choices)
    phase = "choosing"
    for number, button in ipairs(buttons) do
        button.visible = choices[number] ~= nil
        button.text = choices[number] or ""
    end
    task.wait(6) -- so that somebody hurrying the text does not choose by accident
    ui.open(menu)
    ui.focus(buttons[1])
end

net.on("hello", function(who, pos)
    speaker = cast[who]
    box:find("name").text = speaker.name
    box:find("portrait").image = "portraits/" .. who
    words.text = ""
    ui.capture(box)
    shots.close_up(pos)
end)

net.on("line", function(text, choices)
    type_out(text)
    if #choices > 0 then return offer(choices) end
    phase = "reading"
    more.visible = true
end)

net.on("goodbye", function()
    ui.close(box)
    shots.restore()
end)

box.pressed:connect(function(button)
    if button ~= "a" and button ~= "b" and button ~= "c" then return end
    if phase == "typing" then
        phase = nil
    elseif phase == "reading" then
        answer()
    end
end)

for number, button in ipairs(buttons) do
    button.activated:connect(function() answer(number) end)
end
menu.back:connect(function() return true end) -- a question needs an answer
