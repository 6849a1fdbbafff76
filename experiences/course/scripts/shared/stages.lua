-- The scenes of a run, in order. Coins are counted here because a scene is not loaded until somebody reaches it.

return {
    {scene = "course", title = "Sunny Meadow", coins = 13},
    {scene = "harbour", title = "Sunset Harbour", coins = 12},
    {scene = "rooftops", title = "Neon Rooftops", coins = 11},
}
