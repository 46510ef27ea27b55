-- The game as one seat, or a spectator, may see it: plain data that gives nothing else away.
local board_views = require("engine.client.board_views")
local card_views = require("engine.client.card_views")
local cards = require("engine.cards.cards")
local choices = require("engine.client.choices")
local clock = require("engine.turns.clock")
local counters = require("engine.rules.counters")
local ending = require("engine.turns.ending")
local expression = require("engine.rules.expression")
local featured = require("engine.cards.featured")
local flow = require("engine.turns.flow")
local history = require("engine.state.history")
local lists = require("support.lists")
local lobby = require("engine.client.lobby")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local offers = require("engine.offers.offers")
local open_cards = require("engine.by_hand.open_cards")
local options = require("engine.turns.options")
local port = require("engine.port")
local program = require("engine.rules.program")
local prompts = require("engine.offers.prompts")
local recall = require("support.recall")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")
local undo = require("engine.client.undo")
local variables = require("engine.rules.variables")
local zones = require("engine.cards.zones")

local view = {}

---Each adds its part to the view of `seat`.
---@type table<string, fun(shown: table, seat: string|nil, wanted: any)>
local parts = {}

local kept, kept_counters = {}, {}

local function is_awaited(seat)
  return lists.index(offers.awaited(), seat) ~= nil
end

local function waiting()
  return messages.new("status.waiting", { who = offers.awaited_names() })
end

---Being asked at all can give a hand away, so who is asked an `anonymous` question is known only to them.
function parts.status(shown, seat)
  shown.stage = flow.stage()
  shown.over = shown.stage == "over"
  shown.winners = ending.winners() or {}
  shown.round = store.get("round") or 0
  shown.phase = shown.stage == "playing" and flow.phase() and flow.phase().name or nil
  shown.players = seats.all()
  shown.out = lists.filter(seats.all(), seats.is_out)
  shown.anonymous = prompts.is_anonymous()
  shown.awaited = shown.anonymous and { is_awaited(seat) and seat or nil } or offers.awaited()
  shown.reversed = store.get("reversed") == true
  shown.seconds = clock.left()
  shown.out_of_turn = offers.are_for_anyone()
end

---@return Message headline
---@return Message detail
local function headings()
  if flow.stage() == "lobby" then
    local larger = program.larger_table
    return program.name,
      larger and messages.new("status.larger_table", { count = larger.count, save = larger.save })
        or messages.new("status.lobby")
  elseif flow.stage() == "over" then
    return messages.new("status.over"), ending.verdict()
  end
  local phase = flow.phase() or { name = messages.new("status.set_up") }
  local lap = store.get("lap")
  local within = lap
    and messages.new("status.phase", { round_name = lap.name, round = lap.number, phase = phase.name })
  local detail = messages.new(
    "status.phase",
    { round_name = program.round_name, round = store.get("round"), phase = within or phase.name }
  )
  if prompts.open() or phase.taken ~= "in_turn" then
    return waiting(), detail
  end
  return messages.new("status.turn", { seat = seats.active() }), detail
end

---What a right click on a card in a row offers, each with the fields of its command.
local function card_menu()
  local groups = lists.map(card_views.COUNTERS, function(rule)
    local more, less =
      messages.new("menu.more", { counter = rule.label }), messages.new("menu.less", { counter = rule.label })
    return {
      { label = more, name = "counter", counter = rule.name, step = 1 },
      { label = less, name = "counter", counter = rule.name, step = -1 },
    }
  end)
  groups[#groups + 1] = lists.map(program.card_menu, function(item, index)
    return { label = item.label, name = "card_menu", item = index }
  end)
  return lists.flatten(groups)
end

function parts.controls(shown)
  local latest = history.latest()
  shown.headline, shown.detail = headings()
  shown.log = log.recent()
  shown.mode, shown.mode_label = options.mode(), options.mode_label()
  shown.refused = messages.stored(options.refused() or {}, "label")
  shown.undo = latest and { by = latest.by, label = latest.label }
  shown.has_modifiers = program.modified_names[1] ~= nil
  shown.card_menu = recall.keep(kept, "card_menu", card_menu)
  shown.can_end = flow.stage() == "playing" and flow.phase() ~= nil and flow.phase().can_end ~= false
  shown.options = lists.map(flow.stage() == "lobby" and program.options or {}, function(option)
    return { name = option.name, value = options.shown(option.name) }
  end)
end

local LABELLED = lists.filter(program.variables, function(rule)
  return rule.label
end)

---A variable that holds nothing has no `value`.
local function variable_view(rule)
  local value = flow.stage() ~= "lobby" and variables.get(rule.name)
  local code = { "quote", value }
  if rule.holds == "card" or rule.holds == "cards" then
    code = { "names", { "list", code } }
  end
  local is_empty = not value or value == "" or type(value) == "table" and not value[1]
  return {
    name = rule.name,
    label = rule.label,
    value = not is_empty and expression.evaluate({ "words", "", code, "" }, {}) or nil,
  }
end

---A counter that is not shown just now has no `value`.
---@param seat string|false
local function counter_views(seat)
  return lists.map(program.counters, function(rule)
    if rule.per ~= (seat and "player" or "game") or rule.show == "hidden" then
      return nil
    end
    local value = expression.holds(rule.show_when, {}) and counters.get(rule.name, seat) or nil
    return { name = rule.name, label = rule.label, seat = seat or nil, value = value }
  end)
end

local function all_counters()
  local owners = flow.stage() == "lobby" and {} or lists.flatten({ { false }, seats.all() })
  return lists.flatten(lists.map(owners, function(seat)
    return recall.keep(kept_counters, seat or "", counter_views, seat)
  end))
end

function parts.counters(shown)
  shown.variables = lists.map(LABELLED, function(rule)
    return recall.keep(kept, rule, variable_view, rule)
  end)
  shown.counters = recall.keep(kept, "counters", all_counters)
end

function parts.offers(shown, seat)
  if seat and flow.stage() == "lobby" then
    lobby.show(shown, seat)
    return
  end
  local playing = flow.stage() == "playing" and seat and seats.playing(seat)
  local prompt = playing and prompts.of(seat)
  shown.offers = playing and choices.shown(seat) or {}
  shown.can_change = playing and undo.can_change(seat) or false
  shown.stamp = shown.offers[1] and (prompt and prompt.stamp or store.get("stamp")) or nil
  local question = prompt and messages.stored(prompt, "words")
  shown.question = prompt and { words = question, min = prompt.min, max = prompt.max } or nil
  local entry = playing and open_cards.of(seat)
  shown.by_hand = entry
      and { card = (cards.id(entry.card)), name = cards.name(entry.card), text = entry.text }
    or nil
  local carrying_out = entry and messages.new("status.by_hand", { card = shown.by_hand.name })
  shown.title = playing
      and (question or carrying_out or is_awaited(seat) and messages.new("status.your_move") or waiting())
    or nil
end

function parts.zones(shown, seat)
  shown.zones = card_views.zones(seat)
end

function parts.rows(shown, seat)
  shown.rows = flow.stage() == "lobby" and {} or card_views.rows(seat)
end

function parts.hand(shown, seat)
  shown.hand = card_views.changed_in_hand(seat)
end

function parts.boards(shown)
  shown.players = seats.all()
  shown.pieces, shown.dice = board_views.pieces(), board_views.dice()
end

function parts.moves(shown, seat, wanted)
  shown.moves = board_views.moves(seat, wanted.piece)
end

---Only if the rules declare `teams`.
function parts.teams(shown)
  shown.teams =
    lists.map(program.teams and flow.stage() ~= "lobby" and seats.team_leaders() or {}, seats.team)
end

local CAPTIONS = { play = "featured.play", buy = "featured.buy", activate = "featured.activate" }

---The card that was last played or bought, and the wanted `card` if everyone can see it.
function parts.featured(shown, _, wanted)
  local latest, card = featured.latest(), wanted.card
  local caption = latest and latest.seat and messages.new(CAPTIONS[latest.kind], { seat = latest.seat })
  shown.played = latest
    and lists.with(latest.face, { number = latest.number, seat = latest.seat, caption = caption })
  shown.pointed = card and zones.shows(card, port.find(card)) and featured.face(card) or nil
end

local WHOLE = { "status", "controls", "counters", "offers", "zones", "boards" }

---@param seat string|nil
---@param wanted {[integer]: string, piece: string|nil, card: string|nil}|nil The parts, if not the usual.
---@return table
function view.build(seat, wanted)
  local shown = { seat = seat }
  for _, part in ipairs(wanted or WHOLE) do
    parts[part](shown, seat, wanted)
  end
  return shown
end

return view
