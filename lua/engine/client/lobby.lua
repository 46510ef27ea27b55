-- What a seat is offered in the lobby, where it chooses its own decks.
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local own_decks = require("engine.decks.own_decks")
local permit = require("engine.offers.permit")
local program = require("engine.rules.program")
local reading = require("engine.decks.reading")
local text = require("support.text")

local lobby = {}

local PASTE, RANDOM = "paste", "random"
-- A tooltip that is any longer runs off the screen.
local MOST_LINES_SHOWN = 30

---A list as it would be pasted.
local function as_text(entries)
  local pieces = lists.map(entries, function(entry, index)
    local line = messages.new("deck.line", { count = entry.count, card = reading.name(entry.id) })
    return { index > 1 and "\n" or "", messages.for_rules(line) }
  end)
  return messages.sentence(lists.flatten(pieces))
end

local function offer(deck, key, label, entries, chosen)
  label = chosen and messages.new("offer.chosen", { offer = label }) or label
  return {
    key = deck.name .. ":" .. key,
    label = own_decks.ALL[2] and messages.new("offer.for_deck", { deck = deck.label, offer = label })
      or label,
    action = "deck",
    weight = 1,
    chosen = chosen and true or nil,
    text = entries and as_text(lists.slice(entries, 1, MOST_LINES_SHOWN)),
  }
end

local function deck_offers(deck, seat)
  local choice = own_decks.choice(deck, seat)
  local pasted = choice and not choice.name and choice.cards or nil
  local offers = lists.map(deck.lists, function(list, index)
    return offer(deck, text.number(index), list.name, list.cards, choice and choice.name == list.name)
  end)
  offers[#offers + 1] = deck.lists[2] and offer(deck, RANDOM, messages.new("offer.any_list"), nil, not choice)
    or nil
  local paste = offer(deck, PASTE, messages.new("offer.paste"), pasted, pasted)
  paste.typed, paste.draft = "list", as_text(pasted or choice and choice.cards or {})
  offers[#offers + 1] = paste
  return offers
end

---Adds to a seat's view. An offer with a `draft` takes a list of several lines, which may start from that.
---@param shown table
---@param seat string
function lobby.show(shown, seat)
  shown.offers = lists.flatten(lists.map(own_decks.ALL, function(deck)
    return deck_offers(deck, seat)
  end))
  shown.title = shown.offers[1] and messages.new("question.deck") or nil
end

---@return DeckChoice|nil # With its cards.
---@return Message[] faults
local function asked_for(deck, which, typed)
  local list = deck.lists[text.whole_number(which) or 0] or own_decks.ready_made(deck, typed)
  if list or which ~= PASTE then
    return list, {}
  end
  local entries, faults = reading.read(typed, deck.built_from)
  return { cards = entries }, faults
end

---Takes up one of those offers. What is `typed` may also be the name of a ready-made list.
---@param command Command
---@return boolean # Whether it was taken.
function lobby.take(command)
  local name, which = table.unpack(text.split(command.key, ":"), 1, 2)
  local deck = program.zone[name]
  if not (deck and deck.built_from and which) then
    log.tell(command.by, messages.new("refusal.gone"))
    return false
  end
  local choice, faults = asked_for(deck, which, which == PASTE and command.typed or "")
  for _, fault in ipairs(faults) do
    log.tell(command.by, fault)
  end
  local fault = choice and not faults[1] and own_decks.fault(deck, command.seat, choice.cards) or nil
  if faults[1] or not permit(command, fault, messages.new("attempt.deck")) then
    return false
  end
  local kept = choice and { name = choice.name, cards = not choice.name and choice.cards or nil }
  own_decks.choose(deck, command.seat, kept and lists.with(kept, { allowed = fault and true }))
  if choice then
    log.tell(command.by, messages.new("deck.accepted", { count = #own_decks.spelt_out(choice.cards) }))
    log.say(messages.new("deck.chosen", { seat = command.seat }))
  end
  return true
end

return lobby
