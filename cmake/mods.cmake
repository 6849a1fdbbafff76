# Builds the mods that ship with the program into it.
