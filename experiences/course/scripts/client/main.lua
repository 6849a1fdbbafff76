net.on("ouch", function()
    camera.shake(0.25, 10)
end)
