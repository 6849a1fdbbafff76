return {
    id = "fuzz", title = "Playground", version = 2, api = 1, start = "start", players = 2, icon = "icon",
    author = "Ann", description = "A little of everything.", chat = true, private_server = false, obj_up = "y",
}
