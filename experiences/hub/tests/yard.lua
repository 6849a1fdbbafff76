test.case("the avatar hops now and then, and stays on its stand", function()
    local player = test.join()
    local stand = player.pos
    task.wait(time.seconds(9) + 5)
    assert(not player.on_ground)
    task.wait(time.seconds(1))
    assert(player.pos == stand)
end)
