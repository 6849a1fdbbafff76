-- What outlasts a scene. These connections belong here, since a scene script's end when its scene unloads.

local dialogue = require "dialogue"
local prize = require "prize"
local progress = require "progress"
local shop = require "shop"

session.player_joined:connect(progress.load)
session.player_left:connect(dialogue.abandon)
progress.changed:connect(shop.equip)
progress.sail_won:connect(prize.send_home)

net.on("answer", dialogue.answer)
net.on("buy", shop.buy)
