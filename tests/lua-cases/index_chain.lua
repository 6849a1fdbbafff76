-- ends
-- One instruction follows 1,900 tables.
local chain = {}
for _ = 1, 1900 do
    local link = {__index = chain}
    chain = setmetatable(link, link)
end
for _ = 1, 50000 do if chain.missing then break end end
