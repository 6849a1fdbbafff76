return {
    {name = "gems", kind = "text", pos = {8, 8}, text = "Gems: 0"},
}
