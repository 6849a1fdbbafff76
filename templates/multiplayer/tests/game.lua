-- Run with: ws64 test .

test.case("only a player who is alone on the hill scores", function()
    local ann, bob = test.join{name = "Ann"}, test.join{name = "Bob"}
    test.walk_to(ann, vec(0, 0, 0))
    test.walk_to(bob, vec(0, 0, 1))
    local score = ann.state.score
    assert(score > 0 and bob.state.score == 0)
    task.wait(time.seconds(2))
    assert(ann.state.score == score)

    test.hold(bob, "d", 1)
    task.wait(time.seconds(2))
    assert(ann.pos.z < -2 and bob.state.score > 0)
    assert(test.ui(ann, "hud/scores").text:find("Bob  [1-9]"))
end)
