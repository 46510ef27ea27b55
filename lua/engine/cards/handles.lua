-- What a view calls a card that its seat can't see. A handle says only where the card lies, so it can give
-- nothing away: "?market:12.3" is the twelfth card from the bottom, since the third shuffle.
local store = require("engine.state.store")
local text = require("support.text")

local handles = {}

local function shuffles(spot)
  return store.get("~shuffles:" .. spot) or 0
end

---Call it when a pile has been shuffled.
---@param spot string
function handles.renew(spot)
  store.set("~shuffles:" .. spot, shuffles(spot) + 1)
end

---@param spot string
---@param height integer 1 for the bottom card.
---@return string
function handles.at(spot, height)
  return "?" .. spot .. ":" .. text.number(height) .. "." .. text.number(shuffles(spot))
end

return handles
