-- `par` is the fewest moves that solve a level. To add one, also raise LEVELS in ui/levels.lua.
--
--   @ penguin   $ parcel   o mat   . deck   # wall   ~ water   = ice   _ button   | gate

return {
    {name = "First Post", par = 6, hint = "Push the parcel onto the mat.", map = {
        "#######",
        "#.....#",
        "#@.$..#",
        "###...#",
        "~~#.o.#",
    }},
    {name = "Two Doors Down", par = 11, hint = "Every mat needs a parcel.", map = {
        "#######",
        "#o...o#",
        "#.$.$.#",
        "#..@..#",
        "##...##",
    }},
    {name = "Round the Back", par = 29, hint = "You can push, but never pull.", map = {
        "~######",
        "##...o#",
        "#.$#$.#",
        "#@....#",
        "#o.#..#",
    }},
    {name = "Wet Feet", par = 16, hint = "A parcel in the water makes a raft.", map = {
        "####~####",
        "#...~...#",
        "#.$.~.#o#",
        "#@$.~...#",
        "#...~...#",
    }},
    {name = "The Long Bridge", par = 29, hint = "Two to float, and one to deliver.", map = {
        "####~~###",
        "#...~~..#",
        "#@$$~~.o#",
        "#.$.~~..#",
        "#...~~..#",
    }},
    {name = "Slippery", par = 7, hint = "Parcels slide on ice. Penguins don't.", map = {
        "########",
        "#..===.#",
        "#@$===.#",
        "#..===.#",
        "#..=o=##",
        "#..===.#",
    }},
    {name = "Curling", par = 25, hint = "Plan where each slide will end.", map = {
        "########",
        "#.@==..#",
        "#.$===.#",
        "#..==#.#",
        "#.$===.#",
        "##.o.o.#",
    }},
    {name = "Open Sesame", par = 11, hint = "Weigh the button down to open the gate.", map = {
        "#########",
        "#_..#...#",
        "#.$.#...#",
        "#@$.|..o#",
        "#...#...#",
    }},
    {name = "Doorstop", par = 24, hint = "Which parcel goes where?", map = {
        "#########",
        "#..==@#.#",
        "#..==.|o#",
        "#.$==$#.#",
        "#..#_.#.#",
    }},
    {name = "Last Delivery", par = 40, hint = "Everything you know, all at once.", map = {
        "#####~###",
        "#._==~.o#",
        "#.$==~.$#",
        "#..=#~..#",
        "#.$..##|#",
        "#.@#...o#",
    }},
}
