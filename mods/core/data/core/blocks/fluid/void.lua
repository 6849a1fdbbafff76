return {
    touch = function(_, player)
        player:play_sound("ws/hurt")
        player:respawn()
    end,
}
