return {
    script = "start",
    kill_y = -10,

    {pos = {0, -0.5, 0}, size = {26, 1, 26}, material = "sand"},
    {kind = "spawn", pos = {0, 0.1, 9}, size = {3, 0.2, 3}, color = "#3f8cf0"},
    {name = "hill", pos = {0, 0.75, 0}, size = {4, 1.5, 4}, color = "#ffd23f"},
    {pos = {0, 0.75, 4}, size = {4, 1.5, 4}, shape = "wedge", material = "stone"},
    {pos = {0, 0.75, -4}, size = {4, 1.5, 4}, rot = 180, shape = "wedge", material = "stone"},
    {name = "top", kind = "trigger", pos = {0, 2.5, 0}, size = {4, 2, 4}, label = "Stay up here alone"},
}
