-- What scripts do to a whole deck or bag: cutting, splitting, spreading and resetting it.
local Vector = require("api.vector")
local containers = require("containers")
local errors = require("errors")
local objects = require("objects")
local shapes = require("shapes")
local world = require("world")

local methods = objects.class.methods

local function beside(o, steps, distance)
  return Vector(steps * (distance or 2.5 * o.scale.x), 0, 0):rotateOver("y", o.rot.y):add(o.pos)
end

local function require_deck(o, what, parts, smallest)
  if o.type ~= "Deck" or not objects.present(o) or parts < 2 or smallest < 2 then
    errors.fail(what .. " needs a deck with at least two cards for each part")
  end
end

function methods.cut(o, count)
  local total = methods.getQuantity(o)
  count = count or math.floor(total / 2)
  require_deck(o, "cut", 2, math.min(count, total - count))
  return { o.ref, containers.lift(o, count, beside(o, 1)).ref }
end

function methods.split(o, parts)
  local size = math.floor(methods.getQuantity(o) / errors.expect(parts, "number", "the number of piles"))
  require_deck(o, "split", parts, size)
  local result = { o.ref }
  for i = 2, parts do
    result[i] = containers.lift(o, math.floor(#o.contents / (parts - i + 2)), beside(o, i - 1)).ref
  end
  return result
end

function methods.spread(o, distance)
  require_deck(o, "spread", 2, 2)
  local cards = {}
  for i = 1, #o.contents - 1 do
    local position = beside(o, i, distance or 0.6):add({ 0, shapes.top(o) - o.pos.y + i / 100, 0 })
    cards[i] = containers.take(o, 1, { pos = position })
  end
  cards[#cards + 1] = o.remainder
  return world.map(cards, function(card)
    card.is_spread = true -- They overlap, but do not merge until they are moved.
    return card.ref
  end)
end

local function is_same_card(a, b)
  return a.CardID == b.CardID and (a.Nickname or "") == (b.Nickname or "")
end

--- Destroy a card that has left a deck, whether it lies alone or is in another deck.
local function recall(deck, card)
  for _, o in ipairs(world.objects) do
    local is_elsewhere = o.is_cards and o ~= deck and objects.present(o)
    for i, entry in ipairs(is_elsewhere and (o.contents or { o.data }) or {}) do
      if is_same_card(entry, card) then
        objects.destroy(o.contents and containers.take(o, i, {}) or o)
        return
      end
    end
  end
end

--- Bring back each card that a deck had before the first was taken from it.
local function reset_deck(deck)
  local unmatched = world.copy(deck.contents)
  for _, card in ipairs(deck.first_cards or {}) do
    local same = world.map(unmatched, function(entry)
      return is_same_card(entry, card) and entry or nil
    end)[1]
    if same then
      world.remove(unmatched, same)
    else
      recall(deck, card)
      table.insert(deck.contents, card)
    end
  end
  containers.resize(deck)
end

function methods.reset(o)
  if o.type == "Deck" then
    reset_deck(o)
  elseif o.contents then
    o.contents = {}
  else
    errors.not_modelled("Object.reset on a " .. o.type)
  end
  return true
end
