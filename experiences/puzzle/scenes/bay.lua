-- Only the sea. scripts/server/board.lua builds each level on it.

return {
    sky = "#58b8f8", fog = "#d8f0ff", draw_distance = 60,
    script = "bay", music = "waddle",

    {kind = "water", pos = {0, -1.3, 0}, size = {60, 2, 60}, color = "#2488e8"},
    {pos = {0, -2.5, 0}, size = {60, 0.4, 60}, color = "#1868d0", material = "neon"},

    -- The player steers the penguin, so their own body waits behind the camera.
    {kind = "spawn", pos = {0, 0, 25}, size = {2, 0.2, 2}, visible = false},
}
