-- A node with a size is a part. Y is up, and players start out looking along -Z.
return {
    script = "start", -- scripts/server/start.lua

    {name = "ground", pos = {0, -0.5, 0}, size = {30, 1, 30}, material = "grass"},
    {kind = "spawn", pos = {0, 0.1, 4}, size = {2, 0.2, 2}, color = "#3f8cf0"},
    {name = "gem", pos = {0, 1, -3}, size = {0.7, 0.7, 0.7}, color = "#ffd23f", material = "neon",
        collides = false, spin = 120},
}
