-- Stands in for english.lua in a save for another language. It has the English that rules can read, such
-- as the "and" of a list, and whatever that language lacks. For the rest, only the values' names matter.
local words = require("data.words")

return setmetatable(words.english, {
  __index = function(_, code)
    local wording = words.shown.catalogue[code]
    return type(wording) == "table" and { one = wording.forms[1], other = wording.forms[#wording.forms] }
      or wording
  end,
})
