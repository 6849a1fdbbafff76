-- Scripts see the sandbox's libraries and the engine's tables, and nothing else of Lua's.

local function set_of(names, definition)
    local set = {}
    for name in names:gmatch("%S+") do set[name] = definition or {} end
    return set
end

local globals = set_of [[
    print warn error assert pcall select type typeof tostring tonumber pairs ipairs next require
    setmetatable getmetatable rawget rawset rawequal rawlen vec]]
globals.string = {fields = set_of "byte char find format gmatch gsub len lower match rep reverse sub upper"}
globals.table = {fields = set_of "concat find insert move pack remove sort unpack"}
globals.math = {fields = set_of [[
    abs acos asin atan ceil clamp cos deg exp floor fmod huge lerp log max maxinteger min mininteger modf pi
    rad round sin sqrt tan tointeger type ult]]}

-- The engine checks these tables' members itself, and some of them can be written.
local engine_table = {other_fields = true, read_only = false}
stds.workshop64 = {read_globals = globals}
stds.both_sides = {read_globals = set_of("random time task signal session net chat", engine_table)}
stds.server = {read_globals = set_of("scene", engine_table)}
stds.client = {read_globals = set_of("input character camera ui audio effects", engine_table)}
stds.playtest = {read_globals = set_of("test", engine_table)}

-- A manifest, a scene or a layout is data, and has no globals at all.
std = "none"
max_line_length = 120
files["**/scripts/server/**/*.lua"] = {std = "workshop64+both_sides+server"}
files["**/scripts/client/**/*.lua"] = {std = "workshop64+both_sides+client"}
files["**/scripts/shared/**/*.lua"] = {std = "workshop64+both_sides+server+client"}
files["mods/*/data/**/*.lua"] = {std = "workshop64+both_sides"} -- Hooks.
files["**/experiences/*/tests/*.lua"] = {std = "workshop64+both_sides+server+playtest"}
files["templates/*/tests/*.lua"] = {std = "workshop64+both_sides+server+playtest"}
files["tests/ports/n64/boot.lua"] = {std = "lua54", read_globals = {"emu", "manager"}} -- MAME runs it.

-- These misbehave on purpose.
exclude_files = {"tests/lua-cases"}
