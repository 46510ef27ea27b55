-- Who has a pile's search window open. TTS refuses, in silence, to shuffle that deck or to add to it.
local chat = require("table.chat")
local engine = require("engine.main")
local lists = require("support.lists")
local objects = require("table.objects")

local browsing = {}

local PATIENCE_SECONDS = 30

---@type table<string, {object: Object, waited: boolean|nil}>
local open = {}

---@param object Object
---@param colour string
function browsing.start(object, colour)
  open[colour] = { object = object }
end

---@param _ Object|nil
---@param colour string
function browsing.stop(_, colour)
  open[colour] = nil
end

---@param object Object|nil With none, any pile.
---@return string|nil # The colour of someone who is searching it.
function browsing.who(object)
  if next(open) == nil then
    return nil
  end
  return lists.find(Player.getColors(), function(colour)
    local searched = (open[colour] or {}).object
    return objects.alive(searched) and (not object or searched == object) and Player[colour].seated
  end)
end

---Asks whoever is searching a pile to stop, and waits. Each search holds the game up only once.
---@param pile Object
---@return boolean # Whether the pile is still there.
function browsing.wait(pile)
  local colour = browsing.who(pile)
  local search = colour and open[colour]
  if search and not search.waited then
    search.waited = true
    chat.say(engine.message("table.searching", { seat = colour }), nil, true)
    objects.wait(function()
      return not browsing.who(pile)
    end, PATIENCE_SECONDS)
  end
  return objects.alive(pile)
end

return browsing
