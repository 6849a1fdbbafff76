-- Uses a value from outside in whatever way its type allows.
local function look(value)
    local kind = typeof(value)
    if kind == "table" then
        for _, inner in pairs(value) do look(inner) end
    elseif kind == "player" then
        return value.name, value.pos, value.scene, value.avatar, value.spawn
    elseif kind == "node" then
        return value.name, value.world_pos, value.parent, value.tags, value.data, value.animation, value:children()
    elseif kind == "scene" then
        return value.name, value.music, value:find("door"), value:players()
    end
    return tostring(value)
end

return look
