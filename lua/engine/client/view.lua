-- The game as the table should show it: plain data, in which a hidden card is named only to its holder.
local cards = require("engine.cards.cards")
local clock = require("engine.turns.clock")
local counters = require("engine.rules.counters")
local ending = require("engine.turns.ending")
local expression = require("engine.rules.expression")
local flow = require("engine.turns.flow")
local history = require("engine.state.history")
local lists = require("support.lists")
local log = require("engine.state.log")
local offers = require("engine.offers.offers")
local options = require("engine.turns.options")
local program = require("engine.rules.program")
local prompts = require("engine.offers.prompts")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")
local text = require("support.text")
local zones = require("engine.cards.zones")

local view = {}

---@return string headline
---@return string detail
local function status()
  if flow.stage() == "lobby" then
    return program.name, "Take a seat, then press Start."
  elseif flow.stage() == "over" then
    return "Game over", ending.verdict()
  end
  local phase = flow.phase() or { name = "Set-up" }
  local detail = program.round_name .. " " .. text.number(store.get("round")) .. " - " .. phase.name
  if prompts.open() or phase.taken ~= "in_turn" then
    return "Waiting for " .. offers.awaited_words(), detail
  end
  return seats.active() .. "'s turn", detail
end

---A seat's offers, the legal ones first, with one button for copies of a card.
---@param seat string
---@return ListedOffer[]
function view.buttons(seat)
  local listed = lists.sorted(offers.list(seat), function(offer)
    return offer.refusal and 1 or 0
  end)
  return lists.distinct(listed, function(offer)
    return offer.action and offer.label .. ((offer.card and cards.id(offer.card)) or "") or offer.key
  end)
end

---The text of the card on a button, if the button names it.
local function card_text(offer)
  local card = offer.card or (offer.answer or {}).value
  local facts = type(card) == "string" and not offer.blind and cards.facts(card)
  return facts and string.find(offer.label, facts.name, 1, true) and facts.text or nil
end

local function seat_view(seat)
  local prompt, awaited = prompts.open(), lists.index(offers.awaited(), seat) ~= nil
  local title = awaited and (prompt and prompt.words or "Your move")
    or "Waiting for " .. offers.awaited_words()
  local buttons = lists.map(view.buttons(seat), function(offer)
    offer.tooltip = offer.refusal or card_text(offer)
    return offer
  end)
  return { title = title, awaited = awaited, buttons = buttons }
end

local function shown_counters(per)
  return lists.filter(program.counters, function(rule)
    return rule.per == per and rule.show ~= "hidden"
  end)
end

local function counter_values()
  local groups = lists.map(lists.flatten({ { false }, seats.all() }), function(seat)
    return lists.map(shown_counters(seat and "player" or "game"), function(rule)
      local value = expression.holds(rule.show_when, {}) and counters.get(rule.name, seat)
      return { name = rule.name, owner = seat, value = value }
    end)
  end)
  return lists.flatten(groups)
end

---@class CardView
---@field card string
---@field at string
---@field up boolean
---@field reverse boolean
---@field turn integer Degrees clockwise.
---@field plate string What stands above its slot.
---@field only_note boolean
---@field label string Its counters, captions and note.

-- Only roughly: Lua counts bytes, and MoonSharp counts characters.
local LINE_LENGTH = 16

local function wrapped(note)
  local length = 0
  return table.concat(lists.map(text.split(note, " "), function(word, index)
    local breaks = index > 1 and length + #word > LINE_LENGTH
    length = (breaks and 0 or length) + #word + 1
    return (breaks and "\n" or index > 1 and " " or "") .. word
  end))
end

local function card_view(placed, rules)
  local card, marks = placed.card, cards.marks(placed.card)
  local shown = { card = card, at = placed.at, up = zones.shows(card, placed.at) }
  shown.reverse = marks._reverse == true
  shown.turn = marks._turn or 0
  local numbers = lists.map(rules, function(rule)
    local value = counters.get(rule.name, card)
    if rule.show == "sideways" then
      shown.turn = value > 0 and 90 or shown.turn
      return nil
    end
    local worth_showing = value ~= 0 or (rule.start ~= 0 and marks[rule.name] ~= nil)
    return worth_showing and rule.label .. " " .. text.number(value) or nil
  end)
  local captions = lists.map(shown.up and program.captions or {}, function(caption)
    return caption(card)
  end)
  local known = lists.without(shown.up and lists.flatten({ numbers, captions }) or {}, { "" })
  -- A note was written in the open, so it shows even on a hidden card.
  local lines = lists.without(lists.flatten({ known, { wrapped(marks._note or "") } }), { "" })
  shown.plate = table.concat(
    lists.map(shown.up and program.plates or {}, function(plate)
      return plate(card)
    end),
    " "
  )
  shown.only_note = known[1] == nil
  shown.label = table.concat(lines, "\n")
  return shown
end

---@return CardView[]
local function cards_in_rows()
  local rules, groups = shown_counters("card"), {}
  for _, zone in ipairs(program.zones) do
    if zone.kind == "row" and not program.shop[zone.name] then
      for _, seat in ipairs(zone.per == "player" and seats.all() or { false }) do
        groups[#groups + 1] = zones.placed(zones.key(zone.name, seat), 1)
      end
    end
  end
  return lists.map(lists.flatten(groups), function(placed)
    return not cards.facts(placed.card).stranger and card_view(placed, rules) or nil
  end)
end

---What a right click on a card in a row offers, each with the fields of its command.
local function card_menu()
  local groups = lists.map(shown_counters("card"), function(rule)
    return {
      { label = rule.label .. " +1", name = "counter", counter = rule.name, step = 1 },
      { label = rule.label .. " -1", name = "counter", counter = rule.name, step = -1 },
    }
  end)
  groups[#groups + 1] = lists.map(program.card_menu, function(item, index)
    return { label = item.label, name = "card_menu", item = index }
  end)
  return lists.flatten(groups)
end

---@return table
function view.build()
  local headline, detail = status()
  local playing = flow.stage() == "playing"
  local shown = {
    stage = flow.stage(),
    headline = headline,
    detail = detail,
    seconds = clock.left(),
    players = seats.all(),
    awaited = offers.awaited(),
    anonymous = (prompts.open() or {}).anonymous == true,
    reversed = store.get("reversed") == true,
    counters = flow.stage() == "lobby" and {} or counter_values(),
    card_menu = card_menu(),
    cards = flow.stage() == "lobby" and {} or cards_in_rows(),
    log = log.recent(),
    mode = options.mode(),
    refused = (options.refused() or {}).label,
    undo = history.latest(),
    options = lists.map(flow.stage() == "lobby" and program.options or {}, function(option)
      return {
        name = option.name,
        value = options.shown(option.name),
      }
    end),
    seats = {},
  }
  for _, seat in ipairs(playing and seats.all() or {}) do
    shown.seats[seat] = seat_view(seat)
  end
  return shown
end

return view
