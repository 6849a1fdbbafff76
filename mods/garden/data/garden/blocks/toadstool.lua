return {
    touch = function(block, player)
        local top = block.node.world_pos.y + block.node.size.y / 2
        if player.pos.y < top - 0.1 then return end -- They have only bumped into it.
        player:push(vec(0, block.state.bounce, 0))
        player:play_sound("ws/jump")
    end,
}
