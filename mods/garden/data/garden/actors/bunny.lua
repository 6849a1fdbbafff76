-- It hops about, on level ground, and trades a star for each carrot.

local world = require "world"

local CARROT, STAR = "garden:items/carrot", "core:items/star"
local HOP_TICKS, HOP_HEIGHT = 10, 0.45
local DOWN = vec(0, -1, 0)

local hooks = {}

local function is_clear(bunny, way)
    local node = bunny.node
    local scene, from = node.scene, node.world_pos
    local ground = scene:raycast(from + way, DOWN, node.size.y / 2 + 0.1)
    return ground and not scene:raycast(from, way, 1.5)
end

-- The hop is kept in `animation`, so a saved game goes on from the middle of one.
local function start_hop(bunny)
    local heading = random.int(0, 3) * 90
    local way = vec(0, 0, -1):rotate(heading)
    bunny.animation.rest = random.int(15, 60)
    if not is_clear(bunny, way) then return end
    bunny.node.rot = heading
    bunny.animation.hop = 0
end

local function height_at(tick)
    local share = tick / HOP_TICKS
    return 4 * HOP_HEIGHT * share * (1 - share)
end

local function go_on_hopping(bunny, ticks)
    local node, before = bunny.node, bunny.animation.hop
    local now = math.min(before + ticks, HOP_TICKS)
    node.pos = node.pos + vec(0, height_at(now) - height_at(before), (before - now) / HOP_TICKS):rotate(node.rot)
    bunny.animation.hop = now < HOP_TICKS and now or nil
end

function hooks.tick(bunny, ticks)
    local animation = bunny.animation
    if animation.hop then return go_on_hopping(bunny, ticks) end
    animation.rest = (animation.rest or 0) - ticks
    if animation.rest <= 0 and bunny.state.roams then start_hop(bunny) end
    animation.rest = math.max(animation.rest, 0)
end

function hooks.use(bunny, player)
    if not world.take(player, CARROT) then return world.say(player, "The bunny sniffs your pockets for a carrot.") end
    world.give(bunny, CARROT)
    world.give(player, STAR)
    world.say(player, "Crunch! The bunny gives you a star.")
    player:play_sound("ws/win")
    world.signal("bunny fed"):fire(player)
end

return hooks
