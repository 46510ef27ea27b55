-- A seat's offers as a client gets them: under keys that give nothing away, and with what each concerns.
local cards = require("engine.cards.cards")
local expression = require("engine.rules.expression")
local handles = require("engine.cards.handles")
local lists = require("support.lists")
local messages = require("engine.words.messages")
local offers = require("engine.offers.offers")
local port = require("engine.port")
local prompts = require("engine.offers.prompts")
local recall = require("support.recall")
local seats = require("engine.turns.seats")
local text = require("support.text")
local work = require("support.work")
local zones = require("engine.cards.zones")

require("engine.by_hand.offers")

local choices = {}

---@class OfferView
---@field key string What the "offer" command takes. It is good only in this phase or question.
---@field label Message
---@field refusal Message|nil
---@field action string An action's name, "end", or "choose" for an answer.
---@field kind string|nil The action's kind, such as "buy".
---@field action_label Message|nil With `group`, the heading that a long menu folds it under.
---@field group Message|nil
---@field public boolean|nil Whether anyone could tell that this seat has this offer, and if it is legal.
---@field looked boolean|nil Whether its card is a hidden one that the question lets this seat look at.
---@field copies {key: string, handle: string, from: string}[]|nil The same offer for its card's copies.
---@field typed "text"|"number"|nil
---@field weight integer How much a bot likes it.
---@field handle string|nil Its card, as the view's zones have it.
---@field card string|nil That card's id, and `text` its text, if this seat may know them.
---@field text string|nil
---@field from string|nil The spot that the card is in.
---@field to string|nil The zone that it would go to.
---@field flip string|nil A zone in which flipping a card takes it.
---@field player string|nil
---@field piece string|nil
---@field space string|nil

---@return string|nil card
---@return string spot
---@return boolean # Whether the seat may know which card it is.
local function card_of(offer, seat)
  if offer.card then
    return offer.card, offer.from, not offer.blind and zones.shows(offer.card, offer.from, seat)
  end
  local value = offer.answer and (offer.answer.card or offer.answer.value)
  local at = type(value) == "string" and cards.id(value) ~= "" and port.find(value)
  if at then
    return value, at, offer.answer.seen or zones.shows(value, at, seat)
  end
  return nil, "", false
end

choices.card_of = card_of

---Only an action on a pile is sure to be about its top card. Otherwise hidden cards are just numbered, since
---where one lies in a hand or a deck could tell which it is.
local function hidden_handle(offer, spot, numbered)
  numbered[spot] = numbered[spot] or { count = 0 }
  local card, known = offer.card or offer.answer.card or offer.answer.value, numbered[spot]
  if not known[card] then
    known.count = known.count + 1
    local is_top = offer.action and zones.parse(spot).rule.kind == "pile" and port.look(spot, 1)[1] == card
    known[card] = handles.at(spot, is_top and port.count(spot) or known.count)
  end
  return known[card]
end

local function describe(offer, seat, prompt, numbered)
  work.spend(150)
  local card, at, known = card_of(offer, seat)
  local action, value = offer.action, offer.answer and offer.answer.value
  local shown = {
    key = text.number(offer.stamp) .. ":" .. offer.key,
    label = offer.label,
    refusal = offer.refusal,
    action = action and action.name
      or offer.by_hand and "by_hand"
      or offer.key == offers.END and "end"
      or "choose",
    kind = action and action.kind or offer.by_hand and "by_hand",
    typed = offer.typed,
    weight = offer.weight or 1,
    from = card and at ~= "" and at or not card and offer.from ~= "" and offer.from or nil,
    to = offer.to or nil,
    piece = offer.piece or prompt and prompt.piece,
  }
  if action then
    shown.flip = action.flip and expression.evaluate(action.flip, { player = seat })
    shown.action_label, shown.group = action.label, action.group
    shown.public = action.public and (not card or offer.blind or zones.shows(card, at)) or nil
  end
  if known then
    shown.handle, shown.card, shown.text = card, cards.id(card), cards.facts(card).text
    shown.looked = offer.answer and offer.answer.seen and not zones.shows(card, at) or nil
  elseif card then
    shown.handle = hidden_handle(offer, at, numbered)
    -- An answer's key is only its number, but an action's names its card.
    shown.key = action and text.number(offer.stamp) .. "/" .. action.name .. shown.handle or shown.key
  elseif value and prompt.piece then
    shown.space = value
  elseif value and seats.playing(value) then
    shown.player = value
  end
  return shown
end

---The earlier offer that is the same but for which copy of the card it is. With none, it notes this one.
---@param view OfferView
---@param earlier table<string, OfferView[]> In groups that could hold a repeat.
---@return OfferView|nil
local function original(view, earlier)
  local label = view.label
  local group = (view.card or view.handle or "") .. " " .. (type(label) == "table" and label.code or label)
  local alike = earlier[group] or {}
  for index = 1, #alike do
    if messages.same(alike[index].label, label) then
      return alike[index]
    end
  end
  alike[#alike + 1] = view
  earlier[group] = alike
  return nil
end

local function add_copy(first, view)
  if view.card and view.handle ~= first.handle and (view.refusal == nil) == (first.refusal == nil) then
    first.copies = first.copies or {}
    first.copies[#first.copies + 1] = { key = view.key, handle = view.handle, from = view.from }
  end
end

local kept_prompts = {}

---The legal offers first and ending the phase last, with one for all the copies of a card.
---@param seat string
---@return OfferView[]
---@return ListedOffer[] # The same, as the engine knows them.
function choices.list(seat)
  local prompt, shown, listed, count = recall.keep(kept_prompts, seat, prompts.of, seat), {}, {}, 0
  local taken, earlier, numbered = {}, {}, {}
  local ordered = lists.sorted(offers.list(seat), function(offer)
    return offer.key == offers.END and 2 or offer.refusal and 1 or 0
  end)
  for _, offer in ipairs(ordered) do
    local view = describe(offer, seat, prompt, numbered)
    local first = offer.action and original(view, earlier)
    if first then
      add_copy(first, view)
    else
      -- A game's Lua can make several offers of one hidden card.
      while taken[view.key] do
        view.key = view.key .. "+"
      end
      taken[view.key] = true
      count = count + 1
      shown[count], listed[count] = view, offer
    end
  end
  return shown, listed
end

-- A phase's offers outlast a question, so the two are kept apart.
local kept_in_phase, kept_in_question = {}, {}

---The same, for a view.
---@param seat string
---@return OfferView[]
function choices.shown(seat)
  return recall.keep(offers.open() and kept_in_phase or kept_in_question, seat, choices.list, seat)
end

local kept_by_key = {}

---@return table<string, ListedOffer>
local function by_key(seat)
  local shown, listed = choices.list(seat)
  local offer_of = {}
  for index, view in ipairs(shown) do
    offer_of[view.key] = listed[index]
  end
  return offer_of
end

---@param seat string
---@param key string
---@return ListedOffer|nil # Nil if the seat has no such offer now.
function choices.find(seat, key)
  local colon = string.find(key, ":", 1, true)
  if colon and text.whole_number(string.sub(key, 1, colon - 1)) then
    local offer = offers.find(seat, string.sub(key, colon + 1))
    -- Or a client could guess at a hidden card by its name, and learn when it was right.
    return offer and describe(offer, seat, prompts.of(seat), {}).key == key and offer or nil
  end
  -- So it is made from the offers that the view has kept.
  local offer = (port.keep and port.keep(kept_by_key, seat, by_key, seat) or by_key(seat))[key]
  return offer and lists.copy(offer)
end

return choices
