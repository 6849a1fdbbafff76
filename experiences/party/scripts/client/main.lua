-- The camera, the two buttons, and what each event looks and sounds like.

-- In a world that has this as its datapack, players start elsewhere.
while session.me.scene.name ~= "raft" do session.scene_changed:wait() end

require "hud"
require "scores"

local me = session.me

camera.mode = "fixed"
camera.locked = true
camera.subject = vec(0, 0, 0.7)

input.bind("bop", "c")
input.on("bop", function() net.send("bop") end)
input.bind("start", "d")
input.on("start", function() net.send("start") end)

net.on("bop", function(pos, has_hit)
    audio.play(has_hit and "bop" or "swish", {pitch = 0.9 + random.number() / 4})
    effects.burst{pos = pos + vec(0, 0.8, 0), color = has_hit and "#ff9838" or "#ffffff", count = has_hit and 8 or 4}
    if has_hit and pos:distance(me.pos) < 2 then camera.shake(0.15, 6) end
end)

net.on("splash", function(pos)
    audio.play("splash")
    effects.burst{pos = vec(pos.x, -1, pos.z), color = "#c8f4ff", count = 14}
end)

net.on("coin", function(pos, player)
    audio.play("ws/coin", {volume = player == me and 1 or 0.25})
    effects.burst{pos = pos, color = "#ffe14a", count = 4}
end)

net.on("lit", function(is_alone) audio.play("beep", {volume = 0.5, pitch = is_alone and 2 or 1.5}) end)
net.on("light", function(top) effects.beam{from = top + vec(0, 9, 0), to = top, color = "#fff060", ticks = 20} end)
net.on("sink", function() audio.play("swish", {pitch = 0.5}) end)
net.on("sweep", function() audio.play("beep", {pitch = 0.75}) end)

session.changed:connect(function(key, value)
    if key == "call" and value then audio.play("beep") end
    if key ~= "phase" then return end
    if value == "playing" or value == "over" then audio.play("whistle") end
    if value ~= "crowning" then return end
    audio.play("ws/win")
    for _ = 1, 10 do
        effects.burst{pos = vec(random.int(-4, 4), 3, random.int(0, 4)), count = 10,
            color = random.pick{"#ff5a52", "#ffd23f", "#58f08a", "#d08cff"}}
        task.wait(12)
    end
end)
