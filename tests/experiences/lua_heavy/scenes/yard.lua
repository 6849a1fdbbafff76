-- A walled yard. The scripts place the markers, so their results show in the state hash and in the picture.

local yard = {
    sky = "#5aa8ff",
    {pos = {0, -0.5, 0}, size = {24, 1, 24}, color = "#6fcf55", material = "grass"},
    {kind = "spawn", pos = {0, 0.05, 6}, size = {2, 0.1, 2}},
    {name = "gate", kind = "trigger", pos = {0, 1, 2}, size = {24, 2, 1}},
    {pos = {5, 0.5, 0}, size = {3, 1, 4}, shape = "wedge", color = "#ff9838", material = "wood"},
    {pos = {-5, 0.15, 0}, size = {4, 0.3, 4}, spin = 50, color = "#9b6cf0", material = "metal"},
}
for side = 0, 3 do
    yard[#yard + 1] = {rot = side * 90, {pos = {0, 2, -12}, size = {24, 4, 1}, color = "#ee4f45", material = "brick"}}
end
for index = 1, 12 do
    yard[#yard + 1] = {
        name = "marker" .. index, tags = {"marker"}, pos = {index - 6.5, 2, -4}, size = {0.6, 0.6, 0.6},
        shape = index % 2 == 0 and "sphere" or "block", collides = false,
    }
end
return yard
