-- For a viewer's card that has no `overdrive` field. A pack's bag carries its cards' data with it, and can be
-- dropped on a table without being imported or built again, so the field can't be filled in beforehand.
local lists = require("lists")
local wording = require("wording")

local text_only = {}

---What follows the keyword, as in "Overdrive 3: Draw a card."
---@param text string
---@return integer|string|nil # A number, or "X".
function text_only.overdrive(text)
  local after_keyword = wording.split(text, "Overdrive ")
  table.remove(after_keyword, 1)
  local typed = lists.without(lists.map(after_keyword, wording.first_word), "")[1] or ""
  return typed == "X" and typed or wording.number(typed)
end

return text_only
