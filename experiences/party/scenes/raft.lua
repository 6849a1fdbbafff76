-- Eight avatars take most of a frame's triangles, so there is little here but the raft.

local TILE = 2.4

local raft = {name = "raft"}
for row = -2, 2 do
    for column = -2, 2 do
        raft[#raft + 1] = {tags = {"tile"}, pos = {column * TILE, -0.4, row * TILE}, size = {TILE, 0.8, TILE},
            texture = "tile"}
    end
end

local function island(x, z, rot)
    return {pos = {x, -0.9, z}, size = {1, 1, 1}, rot = rot, model = "island", collides = false}
end

return {
    sky = "#3d8ef0", fog = "#8fdcf5", draw_distance = 70, kill_y = -40,
    camera = {0, 8.2, 10.6},
    script = "party", music = "bop",

    raft,
    {name = "sea", kind = "water", pos = {0, -1.2, -20}, size = {120, 0.2, 80}, color = "#19b0e8"},
    island(-11.5, -6, 0), island(11.5, -8, 135),

    -- Behind the camera, for those who are out.
    {name = "wings", kind = "spawn", pos = {0, -0.5, 40}, size = {6, 1, 6}, visible = false},
}
