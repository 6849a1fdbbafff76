-- What outlasts a scene: each player's run.

local run = require "run"

session.player_joined:connect(run.reset)

net.on("again", run.restart)
