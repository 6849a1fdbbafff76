local player = scene.player_entered:wait()
print(player.pos, scene:find("stairs"):children()[1].world_pos)
