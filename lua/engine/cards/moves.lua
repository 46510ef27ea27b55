-- Moving cards. A move is on the agenda, and so in any save, before the table is touched.
local agenda = require("engine.state.agenda")
local attachments = require("engine.cards.attachments")
local cards = require("engine.cards.cards")
local endless = require("engine.cards.endless")
local events = require("engine.rules.events")
local handles = require("engine.cards.handles")
local history = require("engine.state.history")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local played = require("engine.cards.played")
local port = require("engine.port")
local program = require("engine.rules.program")
local seen = require("engine.state.seen")
local work = require("support.work")
local zones = require("engine.cards.zones")

local moves = {}

local NONE = {}

---@param planned Move[]
---@param event string|nil What then happens to each card.
---@param vars table|nil
function moves.carry(planned, event, vars)
  if planned[1] then
    agenda.add("carry", { moves = planned, event = event }, vars)
  end
end

local function pile_for(card, shop)
  return zones.spots(shop)[lists.index(zones.piles(shop), (cards.id(card))) or 0]
end

---An endless deck takes back only its own copies, and a shop of piles only the cards that it has a pile for.
local function belongs(card, zone)
  local rule = zones.parse(zone).rule
  if rule.endless then
    return cards.home(card) == zone and not endless.holding(card)
  end
  return not rule.piles or pile_for(card, zone) ~= nil
end

---A move out of an endless deck makes a new card.
---@param card string
---@param from string
---@param to string
---@return Move
function moves.single(card, from, to)
  return zones.parse(from).rule.endless and endless.copy((cards.id(card)), to)
    or { card = card, from = from, to = to }
end

local function plan_under(placed, name, target)
  local host = target and attachments.top(target)
  local zone = host and attachments.zone_under(port.find(host), name)
  return lists.map(zone and placed or {}, function(item)
    local at = item.at or port.find(item.card)
    local stays = item.card == host or at == zone and attachments.host(item.card) == host
    return at and not stays and lists.with(moves.single(item.card, at, zone), { under = host }) or nil
  end)
end

---Pairs cards with free spots of a zone. Those that have gone, or find no room, are left out.
---@param placed {card: string, at: string|nil}[]
---@param zone string
---@param how {slot: integer|nil, bottom: boolean|nil, host: string|nil}|nil
---@return Move[]
function moves.plan(placed, zone, how)
  how = how or NONE
  local rule = zones.parse(zone).rule
  if rule.under then
    return plan_under(placed, rule.name, how.host)
  end
  local room = (rule.slots or rule.capacity or zone == "") and zones.room(zone, #placed, how.slot)
  local planned, count = placed[2] and lists.new() or { nil }, 0
  for index = 1, #placed do
    work.spend(150)
    local card = placed[index].card
    local at = (not room or room[count + 1]) and (placed[index].at or port.find(card))
    -- Within a pile a card can move to either end, and within a row to a given slot.
    local stays = at and zones.parse(at).zone == zone and rule.kind ~= "pile" and not how.slot
    if at and not stays and belongs(card, zone) then
      count = count + 1
      planned[count] =
        moves.single(card, at, rule.piles and pile_for(card, zone) or room and room[count] or zone)
      if how.bottom then
        planned[count].bottom = how.bottom
      end
    end
  end
  return planned
end

local function shown_card(move)
  return (zones.shows(move.card, move.from) or zones.shows(move.card, move.to)) and move.card or nil
end

---Names the cards that everyone saw, and only counts the rest.
---@param planned Move[]
---@return MessageValue
function moves.describe(planned)
  local shown = lists.map(planned, shown_card)
  if #shown == #planned then
    return cards.names(shown)
  end
  return messages.new("name.hidden_cards", { count = #planned })
end

---A card keeps its counters while it stays among hands and rows, until it returns to a hand.
---@param move Move
function moves.note_arrival(move)
  local from, to = zones.parse(move.from).rule.kind, zones.parse(move.to).rule.kind
  if move.to ~= "" and not (from == to and to ~= "pile" or (from == "hand" and to == "row")) then
    cards.clear_marks(move.card)
  end
  played.note_arrival(move)
  if program.has_attachments then
    attachments.set_host(move.card, move.under, zones.parse(move.to).rule.name)
  end
end

local function left_behind(move)
  return attachments.of(move.card, move.from)
end

local function bring_attachments(made, vars)
  local left = lists.flatten(lists.map(made, left_behind))
  if left[1] then
    agenda.add("follow", { cards = left }, vars)
  end
end

local function vanishing(move)
  return endless.vanishes(move.card, zones.parse(move.to).rule.name) and move.card or nil
end

---The moves without those whose card had gone, and with the names that new cards were given.
local function as_made(planned, arrived)
  return lists.map(planned, function(move, index)
    return arrived[index] and lists.with(move, { card = arrived[index] }) or nil
  end)
end

function agenda.steps.carry(args, vars)
  local arrived = port.move(args.moves, args.event)
  local made = args.moves
  for index = 1, #made do
    work.spend(15)
    if arrived[index] ~= made[index].card then
      made = as_made(made, arrived)
      break
    end
  end
  if #made < #args.moves then
    log.say(messages.new("cards.gone", { count = #args.moves - #made }))
  end
  if args.undoing then
    return nil
  end
  history.moved(made)
  seen.moves(made)
  if program.has_attachments then
    bring_attachments(made, vars)
  end
  for _, move in ipairs(made) do
    work.spend(120)
    moves.note_arrival(move)
    events.crossed(move, vars)
    if args.event then
      local player = zones.parse(args.event == "draw" and move.to or move.from).seat or vars.player
      events.emit(args.event, { player = player or false, card = move.card }, vars)
    end
  end
  local fading = endless.some_vanish and lists.map(made, vanishing)
  if fading and fading[1] then
    agenda.add("destroy", { cards = fading, fading = true })
  end
  return nil
end

function agenda.steps.shuffle(args)
  local rule = zones.parse(args.zone).rule
  if rule.kind == "pile" and not rule.endless and args.zone ~= "" then
    seen.chance() -- Undo leaves it shuffled.
    port.shuffle(args.zone)
    handles.renew(args.zone)
  end
end

---The cards that would make a new deck in place of an empty one.
---@param deck string
---@return {card: string, at: string}[]
local function reserve(deck)
  local spot = zones.parse(deck)
  local rule = spot.rule.when_empty or {}
  if not rule.reshuffle then
    return {}
  end
  return lists.slice(zones.placed(zones.key(rule.reshuffle, spot.seat)), (rule.keep or 0) + 1)
end

---@param deck string
---@return boolean
function moves.can_draw(deck)
  local spot = zones.parse(deck)
  local rule = spot.rule.when_empty or {}
  return zones.count(deck) > 0
    or (rule.reshuffle ~= nil and zones.count(zones.key(rule.reshuffle, spot.seat)) > (rule.keep or 0))
end

---Queues the making of a new deck, if this one has a rule for that and there are cards for it.
---@param deck string
---@return boolean
function moves.renew(deck)
  local planned = moves.plan(reserve(deck), deck)
  if not planned[1] then
    return false
  end
  log.say(messages.new("cards.reshuffled", { zone = zones.label(planned[1].from), deck = zones.label(deck) }))
  moves.carry(planned)
  agenda.add("shuffle", { zone = deck })
  return true
end

---Restacks a deck that Start does not shuffle, if it is out of order.
function agenda.steps.restack(args)
  local down = zones.parse(args.deck).rule.face == "down"
  local found = zones.cards(args.deck)
  local wanted = lists.sorted(down and found or lists.reversed(found), cards.rank)
  local same = table.concat(down and wanted or lists.reversed(wanted), " ") == table.concat(found, " ")
  moves.carry(lists.map(same and {} or wanted, function(card)
    return { card = card, from = args.deck, to = args.deck, bottom = down or nil }
  end))
end

---A pack's card has no home, but one that was pushed to a table without the pack's bag outlasts its game.
local function shared_deck(card)
  local zone = program.zone[cards.facts(card).deck or ""]
  return zone and zone.per ~= "player" and not zone.endless and zone.name or nil
end

---Puts every card back in the deck where it started.
function agenda.steps.gather()
  local homes = {}
  local strays = lists.map(port.census(), function(placed)
    local home = cards.home(placed.card) or shared_deck(placed.card)
    if home and not (zones.parse(home).rule.shuffle or zones.parse(home).rule.endless) then
      homes[#homes + 1] = not lists.index(homes, home) and home or nil
    end
    local strayed = home and (home ~= placed.at or zones.parse(home).rule.endless)
    return strayed and { card = placed.card, from = placed.at, to = home } or nil
  end)
  moves.carry(strays)
  for _, deck in ipairs(homes) do
    agenda.add("restack", { deck = deck })
  end
end

function agenda.steps.gather_deck(args)
  local name = zones.parse(args.deck).rule.name
  local strays = lists.map(port.census(), function(placed)
    local home = cards.home(placed.card)
    local is_its = home == args.deck or not home and cards.facts(placed.card).deck == name
    return is_its and placed.at ~= args.deck and { card = placed.card, from = placed.at, to = args.deck }
      or nil
  end)
  -- In a fixed order, so that a seed gives the same shuffle at a table as in memory.
  moves.carry(lists.sorted(strays, function(move)
    return cards.rank(move.card)
  end))
  agenda.add("shuffle", { zone = args.deck })
end

---@param players string[]
function moves.shuffle_decks(players)
  for _, zone in ipairs(program.zones) do
    for _, seat in ipairs(zone.shuffle and (zone.per == "player" and players or { false }) or {}) do
      agenda.add("shuffle", { zone = zones.key(zone.name, seat) })
    end
  end
end

return moves
