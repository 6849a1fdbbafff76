-- The mill turns, there are fireworks, and the village has a new tune from then on.

local hud = require "hud"
local quests = require "quests"

local me = session.me
local card, curtain = ui.load("ending"), ui.new{visible = false}
hud.make_way_for(card)
hud.make_way_for(curtain)

local function choose_music()
    audio.music(me.state.won and me.scene.name == "village" and "party" or me.scene.music)
end
choose_music()
session.scene_changed:connect(choose_music)
me.changed:connect(function(key)
    if key == "won" then choose_music() end
end)

local function firework(hub)
    local pos = hub + vec(random.int(-7, 7), random.int(0, 4), 2)
    local color = random.pick(quests.sails).color
    effects.beam{from = vec(pos.x, 0, pos.z), to = pos, color = color, ticks = 3}
    effects.burst{pos = pos, color = color, count = 24}
    audio.play("pop", {pitch = 0.8 + random.number() / 2})
end

net.on("ending", function()
    local hub, mode = me.scene:find("hub").world_pos, camera.mode
    ui.capture(curtain) -- so that nobody wanders off while the camera is away
    camera.mode, camera.subject = "fixed", hub - vec(0, 1.5, 0)
    for tick = 0, 180 do
        camera.pos = hub + vec(0, -3, 9 + tick / 30):rotate(tick / 6 - 20)
        if tick % 10 == 0 then firework(hub) end
        task.wait(1)
    end
    camera.mode, camera.subject = mode, nil
    ui.close(curtain)
    audio.play("ws/win")
    ui.open(card)
end)

card:find("close").activated:connect(function() ui.close(card) end)
