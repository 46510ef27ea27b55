-- Finds out whether a target is legal before anything is spent or shown. Only an action's own steps know what
-- it will ask, so they are run as far as that question, with nothing committed and no card really moved.
local agenda = require("engine.state.agenda")
local aims = require("engine.offers.aims")
local dice = require("engine.rules.dice")
local history = require("engine.state.history")
local lists = require("support.lists")
local port = require("engine.port")
local prompts = require("engine.offers.prompts")

local rehearsal = {}

local MOST_STEPS = 150

local replaced = {}

local function replace(module, functions)
  for name, stand_in in pairs(functions) do
    replaced[#replaced + 1] = { module = module, name = name, real = module[name] }
    module[name] = stand_in
  end
end

---Puts back what a rehearsal has replaced. Call it after an error that no `pcall` could catch.
function rehearsal.stop()
  for _, each in ipairs(replaced) do
    each.module[each.name] = each.real
  end
  replaced = {}
end

local function nothing()
  return nil
end

---A port that only remembers its moves, and reads the rest from the table.
local function imagined_port()
  local real = { count = port.count, look = port.look, find = port.find, census = port.census }
  local imagined =
    { shuffle = nothing, bring = nothing, remove_packs = nothing, pause = nothing, happened = nothing }
  local now, changed = {}, {}
  imagined.filled, imagined.row, imagined.keep = port.filled and nothing, false, false

  function imagined.find(card)
    return now[card] or (real.find(card))
  end

  function imagined.look(spot, most)
    return changed[spot] and lists.slice(changed[spot], 1, most) or real.look(spot, most)
  end

  function imagined.count(spot)
    return changed[spot] and #changed[spot] or real.count(spot)
  end

  function imagined.census()
    return lists.map(real.census(), function(placed)
      return { card = placed.card, at = now[placed.card] or placed.at }
    end)
  end

  function imagined.move(moves)
    return lists.map(moves, function(move)
      local card, from = move.card, imagined.find(move.card) or ""
      if from ~= "" then
        changed[from] = lists.without(imagined.look(from), { card })
      end
      local pile = imagined.look(move.to)
      changed[move.to] = lists.flatten(move.bottom and { pile, { card } } or { { card }, pile })
      now[card] = move.to
      return card
    end)
  end
  return imagined
end

---The game's own dice would give the next roll away.
local function imagined_dice()
  local rolls = 0
  return {
    roll = function(sides)
      rolls = rolls + 1
      return -rolls % math.max(sides, 1) + 1
    end,
  }
end

---Whether what happens next could depend on a card that the player may not know.
local function has_seen_secrets(own_card)
  local seen = history.seen() or {}
  return seen.peek or seen.seats or lists.without(seen.public or {}, { own_card })[1]
end

---Whether the player faces a choice that may lead to other targets.
local function is_at_a_fork(seat)
  local prompt = prompts.of(seat)
  return prompt and not aims.is_about_cards(prompt)
end

---Call it before the command has changed or said anything, since that would be dropped too.
---@param drag {seat: string, card: string}
---@param aim Aim
---@param begin fun() Takes an offer, or answers the open question.
---@param last Task|nil The task to stop at, if that comes before play goes on.
---@return {prompt: Prompt, choice: table|nil}|nil # Nil if it asks for no target, as far as can be known now.
function rehearsal.run(drag, aim, begin, last)
  local left, met = MOST_STEPS, nil
  local function goes_on()
    local top = agenda.top()
    left = left - 1
    if has_seen_secrets(drag.card) then
      return false
    end
    met = aims.met
    if met or left == 0 or top == last or agenda.essential[top.op] or top.op == "take" then
      return false
    elseif is_at_a_fork(drag.seat) then
      return false
    end
    prompts.skip()
    return true
  end
  aims.met = nil
  replace(port, imagined_port())
  replace(dice, imagined_dice())
  agenda.rehearse(function()
    if history.seen() then
      history.set_seen({})
    end
    begin()
    aims.hold(drag.seat, aim)
  end, goes_on)
  rehearsal.stop()
  return met
end

return rehearsal
