-- The overlay's feed, for a game that people play in memory.
local feed = require("overlay.feed")

local in_memory = {}

---It names no game, since `play` finds the overlay of its own folder. Played cards are noted from now on.
---@param pointed string|nil
---@return string
function in_memory.feed(pointed)
  feed.follow(true)
  return feed.write({ game = "", source = "play", pointed = pointed })
end

return in_memory
