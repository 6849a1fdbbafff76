return {script = "cave", {name = "floor", pos = {0, -1, 0}, size = {4, 2, 4}, shape = "cylinder"}}
