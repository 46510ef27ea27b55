-- The names of the 34 statuses. What each does is in the file for its moment: combat, targeting, acting
-- or upkeep.
local wording = require("wording")

local statuses = {}

-- stylua: ignore
statuses.GROUPS = {
  { name = "Regular", "Poisoned", "Burned", "Asleep", "Buried", "Paralyzed", "Frozen", "Confused", "Slow",
    "Blue", "Dancing", "Blind" },
  { name = "Special", "Taunt", "Flight", "Speed", "Power", "Stealth", "Armored", "Ranged", "Elusive",
    "Enraged", "Festive", "Swift", "Amped", "Obviator", "Fearsome", "Diving", "Scout" },
  { name = "Ultra", "Undying", "Dead", "Deep Sleep", "Hopeful", "Despairing", "Resolute", "Transient" },
}

statuses.OPPOSITES = {
  { "Swift", "Slow" },
  { "Hopeful", "Despairing" },
  { "Taunt", "Elusive" },
  { "Undying", "Dead" },
}

-- Other ways in which people write them.
local named = {
  armor = "Armored",
  armoured = "Armored",
  burn = "Burned",
  burning = "Burned",
  ["elusive/repulsive"] = "Elusive",
  flying = "Flight",
  paralysed = "Paralyzed",
  poison = "Poisoned",
  repulsive = "Elusive",
  sleep = "Asleep",
}
for _, group in ipairs(statuses.GROUPS) do
  for _, name in ipairs(group) do
    named[wording.lower(name)] = name
  end
end

---A status as the rules know it. One that a card's author made up gets a "?", and is left to the players.
---@param typed string
---@return string
function statuses.printed(typed)
  return named[wording.lower(typed)] or typed .. "?"
end

---The same for a status in an effect, where a slip is an error.
---@param typed string
---@return string
function statuses.named(typed)
  local name = named[wording.lower(typed)]
  if not name then
    error('there is no status "' .. typed .. '"', 0)
  end
  return name
end

return statuses
