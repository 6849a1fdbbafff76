-- The script of every room that has no other.

require("world/rooms").open(scene)
