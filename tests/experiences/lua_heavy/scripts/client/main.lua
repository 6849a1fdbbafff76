local drill = require "drills"

local me = session.me

net.on("hit", function(pos, normal, distance)
    print(me.name, "sees", pos, normal:cross(camera.direction):unit(), distance)
end)

input.bind("shout", "d")
input.on("shout", function() print(me.name, "shouts", input.move()) end)

task.spawn(function()
    while true do
        task.wait(6 + me.id)
        local name, text, share = drill(time.now() + me.id, session.players())
        print(me.name, name, text, net.request("report", {share = share, at = camera.pos, [name] = #text, true}))
    end
end)
