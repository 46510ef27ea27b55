-- The game's own random numbers. They are part of its state, so an undone roll comes up the same again.
local store = require("engine.state.store")

local dice = {}

local MODULUS = 2147483647

---@param sides integer
---@return integer
function dice.roll(sides)
  local state = store.get("dice") * 48271 % MODULUS
  store.set("dice", state)
  return state % math.max(sides, 1) + 1
end

---@param seed integer
function dice.seed(seed)
  store.set("dice", seed % (MODULUS - 1) + 1)
  -- Small seeds start alike.
  for _ = 1, 4 do
    dice.roll(1)
  end
end

---@param list any[]
---@return any # False if the list is empty.
function dice.pick(list)
  return #list > 0 and list[dice.roll(#list)]
end

return dice
