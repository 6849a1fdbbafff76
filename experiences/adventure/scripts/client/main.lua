-- Each module looks after one piece of the screen, and listens to the server for itself.

require "hud"
require "journal"
require "dialogue"
require "shop"
require "ending"

net.on("sparkle", function(sound, pos, color)
    audio.play(sound)
    effects.burst{pos = pos, color = color, count = 8}
end)

net.on("notice", function(text, sound)
    audio.play(sound)
    ui.toast(text)
end)

net.on("fade", function(ticks) effects.fade("#181030", ticks) end)

net.on("sneeze", function()
    audio.play("sneeze")
    task.wait(23) -- until the "choo"
    camera.shake(0.4, 14)
    local mayor = session.me.scene:find("mayor")
    if mayor then effects.burst{pos = mayor.pos + vec(0, 1.2, 0), color = "#ffffff", count = 20} end
end)
