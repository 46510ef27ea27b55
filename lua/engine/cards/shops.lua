-- Shops: their prices, and keeping them stocked.
local agenda = require("engine.state.agenda")
local counters = require("engine.rules.counters")
local expression = require("engine.rules.expression")
local lists = require("support.lists")
local log = require("engine.state.log")
local memo = require("support.memo")
local messages = require("engine.words.messages")
local moves = require("engine.cards.moves")
local port = require("engine.port")
local program = require("engine.rules.program")
local seats = require("engine.turns.seats")
local supplies = require("engine.cards.supplies")
local work = require("support.work")
local zones = require("engine.cards.zones")

local shops = {}

local SHARED = { false }

---@param zone string
---@return table|nil
function shops.at(zone)
  return program.shop[zones.parse(zone).rule.name]
end

---@param zone string
---@return string
function shops.deck(zone)
  return zones.key(shops.at(zone).deck, zones.parse(zone).seat)
end

---@param zone string
---@return string[]
function shops.open_spots(zone)
  local open, spots = shops.at(zone).open, zones.spots(zone)
  open = open and expression.evaluate(open, { player = zones.parse(zone).seat })
  return open and open < #spots and lists.slice(spots, 1, open) or spots
end

local function mentions_card(code)
  work.spend(30)
  if type(code) ~= "table" then
    return code == "card"
  end
  return lists.find(code, mentions_card) ~= nil
end

local has_one_price = {}

---Whether the price is the same whichever card is bought.
---@param shop table
---@return boolean
function shops.has_one_price(shop)
  if has_one_price[shop] == nil then
    has_one_price[shop] = not mentions_card(shop.price.each or shop.price.amount)
  end
  return has_one_price[shop]
end

local PRINTED = memo(function()
  return {}
end)

---If the price is just a number that is printed on the card, a place to keep each face's costs.
---@param shop table
---@return table<table, Cost[]>|nil
function shops.printed_costs(shop)
  local code = shop.price.amount
  code = type(code) == "table" and code[1] == "number" and code[2] or code
  local is_field = type(code) == "table"
    and code[1] == "field"
    and code[2][2] == "card"
    and code[2][1] == "var"
  return is_field and not program.modified[code[3]] and PRINTED[shop] or nil
end

-- A shop's prices in its own currency, by the shop and the amount.
local PRICES = memo(function()
  return {}
end)

---@param shop table
---@param price table Its `price` or its `blind`.
---@param vars table
---@return Cost[]
function shops.costs(shop, price, vars)
  if price.each then
    return counters.costs(price.each, vars, shop.wild)
  end
  local known, amount = PRICES[shop], shop.currency[1] and expression.evaluate(price.amount, vars) or 0
  known[amount] = known[amount] or { shop.currency[1] and (counters.cost(shop.currency, amount)) }
  return known[amount]
end

local function is_empty(spot)
  return port.count(spot) == 0
end

---Closes the gaps in a row, towards its left end.
local function slide(spots)
  local usable, planned, filled = lists.new(), {}, 0
  for index = 1, #spots do
    work.spend(80)
    local spot, count = spots[index], port.count(spots[index])
    usable[#usable + 1] = count <= 1 and spot or nil
    filled = count == 1 and filled + 1 or filled
    local card = count == 1 and usable[filled] ~= spot and port.look(spot, 1)[1]
    planned[#planned + 1] = card and { card = card, from = spot, to = usable[filled] } or nil
  end
  return planned
end

function agenda.steps.fill(args)
  if not shops.at(args.shop) then
    return nil
  elseif shops.at(args.shop).pile_size then
    supplies.stock(args.shop)
    return nil
  end
  local spots, deck = shops.open_spots(args.shop), shops.deck(args.shop)
  local sliding = shops.at(args.shop).refill == "slide" and not args.slid and slide(spots) or {}
  if sliding[1] then
    moves.carry(sliding)
    agenda.add("fill", { shop = args.shop, slid = true })
    return nil
  end
  local empty = lists.filter(spots, is_empty)
  local planned = {}
  for index, card in ipairs(zones.cards(deck, #empty)) do
    work.spend(30)
    planned[index] = { card = card, from = deck, to = empty[index] }
  end
  moves.carry(planned)
  if #planned < #empty and not args.renewed and moves.renew(deck) then
    agenda.add("fill", { shop = args.shop, slid = true, renewed = true })
  end
  return nil
end

---With `all`, even the shops that are never refilled: that is their first stock.
function agenda.steps.restock(args)
  for _, shop in ipairs(program.shops) do
    for _, seat in ipairs(shop.per == "player" and seats.all() or SHARED) do
      local zone = zones.key(shop.name, seat)
      -- Most shops are full, which is quicker to tell than how much of one is open.
      local has_gap = (args.all or shop.refill ~= "never") and lists.find(zones.spots(zone), is_empty)
      if has_gap and lists.find(shops.open_spots(zone), is_empty) then
        agenda.add("fill", { shop = zone })
      end
    end
  end
end

function shops.restock()
  if program.shops[1] then
    agenda.add("restock")
  end
end

function agenda.steps.refresh(args)
  if not shops.at(args.shop) then
    return nil
  end
  local deck = shops.deck(args.shop)
  if not args.quiet then
    log.say(messages.new("cards.shop_refreshed", { shop = zones.label(args.shop) }))
  end
  moves.carry(moves.plan(zones.placed(args.shop), deck))
  agenda.add("shuffle", { zone = deck })
  agenda.add("fill", { shop = args.shop })
  return nil
end

return shops
