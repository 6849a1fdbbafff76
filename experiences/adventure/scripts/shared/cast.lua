-- Everyone who speaks. `voice` is the pitch of their chatter, and `look` is their avatar.

local function look(face, hat, coat, skin, hair)
    return {face = "faces/" .. face, hat = "hats/" .. hat, coat = coat, skin = skin, hair = hair}
end

return {
    mayor = {name = "Mayor Bluster", voice = 0.7, look = look("mayor", "top", "#8a4fd0", "#ffcfa6", "#f0f0f0")},
    baker = {name = "Baker Crumb", voice = 0.9, look = look("baker", "chef", "#ffffff", "#f2b98a", "#7a4a2c")},
    penny = {name = "Penny", voice = 1.4, look = look("penny", "bow", "#2fc0b0", "#b87848", "#3a2430")},
    granny = {name = "Granny Moss", voice = 1.2, look = look("granny", "straw", "#e878b0", "#ffd9bd", "#d8d8e8")},
    pip = {name = "Pip", voice = 1.9, look = look("pip", "beanie", "#ee4f45", "#ffcfa6", "#f07828")},
    dot = {name = "Digger Dot", voice = 1.1, look = look("dot", "helmet", "#ff9838", "#d89a68", "#3a2430")},
    frog = {name = "King Croak", voice = 0.45},
}
