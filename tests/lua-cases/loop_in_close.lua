-- stops
-- Reaching the work limit must not run a __close that loops again.
local guard <close> = setmetatable({}, {__close = function() while true do end end})
while guard do end
