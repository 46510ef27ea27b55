-- Keeps mats and the surface out of the pointer's reach, and hides the mats of seats that are not playing.
local layout = require("data.layout")
local lists = require("support.lists")
local work = require("support.work")

local fields = {}

-- TTS does not save who sees an object, and neither is this saved.
local hidden = {}

---Any player could otherwise unlock them with a key. TTS does not save this either.
function fields.load()
  for _, guid in ipairs(layout.scenery) do
    local object = getObjectFromGUID(guid)
    if object ~= nil then
      object.interactable = false
    end
  end
end

---@param view table
function fields.draw(view)
  for _, seat in ipairs(layout.seats) do
    work.spend(100)
    local unused = view.stage ~= "lobby" and not lists.index(view.players, seat)
    local mat = unused ~= (hidden[seat] or false)
      and layout.mats[seat]
      and getObjectFromGUID(layout.mats[seat])
    if mat then
      mat.setInvisibleTo(unused and Player.getColors() or {})
      hidden[seat] = unused
    end
  end
end

return fields
