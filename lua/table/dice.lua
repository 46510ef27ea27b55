-- Turns each custom die to the face that the engine rolled.
local data = require("data.boards")
local objects = require("table.objects")
local work = require("support.work")

local dice = {}

local HOP = 1

-- The roll that each die was last given. Only a new one is shown, so that players can roll a die themselves.
local shown = {}

---@param view table
function dice.draw(view)
  local rolls = {}
  for _, die in ipairs(view.dice) do
    rolls[die.id] = die.roll
  end
  for id, home in pairs(data.dice) do
    work.spend(50)
    -- A number that differs from roll to roll, and leaves the face as its remainder.
    local roll = rolls[id]
    local object = roll and roll ~= shown[id] and getObjectFromGUID(home.guid) or nil
    if objects.alive(object) and not object.held_by_color then
      local at, face = object.getPosition(), data.faces[(roll - 1) % #data.faces + 1]
      object.setPositionSmooth({ at.x, object.locked and at.y or home.y + HOP, at.z }, false, true)
      object.setRotationSmooth({ face[1], home.turn, face[3] }, false, true)
      work.spend(100)
    end
    shown[id] = roll
  end
end

return dice
