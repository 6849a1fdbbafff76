assert(scene:find("stairs/top").size.y > 0)
