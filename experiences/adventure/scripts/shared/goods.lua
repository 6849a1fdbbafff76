-- What Penny sells. An `id` also names its icon, its model if it is a hat, and the state that says it is owned.

local goods = {
    {id = "boots", name = "Spring boots", price = 12, about = "Jump twice as high. Mind the clouds."},
    {id = "lantern", name = "Lantern", price = 10, about = "For wells, and other dark places."},
    {id = "party", name = "Party hat", price = 5, hat = true, about = "Party sold separately."},
    {id = "horns", name = "Horned helmet", price = 10, hat = true, about = "The cow had finished with them."},
    {id = "duck", name = "Duck", price = 15, hat = true, about = "It is a hat if you believe in it."},
    {id = "crown", name = "Crown", hat = true, about = "Only for those who mend windmills."},
}

function goods.find(id)
    for _, item in ipairs(goods) do
        if item.id == id then return item end
    end
end

return goods
