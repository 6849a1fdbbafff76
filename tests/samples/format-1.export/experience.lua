return {
    id = "world.726a097d7b87818d",
    title = "Castle",
    version = 1,
    api = 1,
    start = "start",
    players = 4,
    obj_up = "y",
}
