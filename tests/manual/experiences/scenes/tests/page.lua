test.case("players start in the lobby", function()
    assert(test.join().scene.name == "lobby")
end)
