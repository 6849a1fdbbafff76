-- Copy a line to add a platform. Tags give parts their behaviour: see scripts/server/start.lua.
return {
    script = "start",
    kill_y = -10,

    {pos = {0, -0.5, 0}, size = {8, 1, 8}, material = "grass"},
    {kind = "spawn", pos = {0, 0.1, 1}, size = {2, 0.2, 2}, color = "#3f8cf0"},

    {pos = {0, 0, -6.5}, size = {2.5, 0.6, 2.5}, color = "#ee4f45"},
    {pos = {0, 0.4, -10.2}, size = {2.5, 0.6, 2.5}, color = "#ff9838"},
    {tags = {"checkpoint"}, pos = {0, 0.4, -15}, size = {5, 0.6, 5}, color = "#f6f3ea", label = "Checkpoint"},

    {pos = {0, 0.4, -21.5}, size = {2, 0.6, 8}, material = "wood"},
    {tags = {"lava"}, pos = {0, 0.8, -21.5}, size = {2, 0.2, 0.5}, color = "#ff3b30", material = "neon"},

    {name = "finish", pos = {0, 0.4, -28}, size = {5, 0.6, 5}, color = "#ffd23f", label = "Finish"},
}
