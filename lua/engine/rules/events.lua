-- What answers an event, in order: the card's own effect, the game's triggers, the game's Lua, and then
-- the cards in play: shared zones first, then each player's clockwise from the active one, left to right.
local agenda = require("engine.state.agenda")
local cards = require("engine.cards.cards")
local expression = require("engine.rules.expression")
local faults = require("engine.state.faults")
local lists = require("support.lists")
local log = require("engine.state.log")
local memo = require("support.memo")
local messages = require("engine.words.messages")
local port = require("engine.port")
local program = require("engine.rules.program")
local seats = require("engine.turns.seats")
local seen = require("engine.state.seen")
local store = require("engine.state.store")
local work = require("support.work")
local zones = require("engine.cards.zones")

local events = {}

local DEEPEST_CHAIN = 30
local MOST_CHAINED = 300
local NONE = {}

local triggers_of, condition_of = {}, {}
for _, trigger in ipairs(program.triggers) do
  triggers_of[trigger.on] = lists.flatten({ triggers_of[trigger.on] or {}, { trigger } })
  condition_of[trigger.steps] = trigger.when
end

local ANY = memo(function(name)
  return "any_" .. name
end)

local function is_answered(name)
  return triggers_of[name] or program.hooks[name] or program.awaited[name] or program.awaited[ANY[name]]
end

events.is_answered = is_answered

local function deeper(vars, cause)
  local own = lists.copy(vars)
  own._depth = (cause._depth or 0) + 1
  return own
end

---@param name string
---@param vars table The event's own variables.
---@param cause table The variables of the rule that causes it, which know how deep the chain is.
function events.emit(name, vars, cause)
  if port.happened then
    port.happened(name, vars)
  end
  if name == "play" and port.features_cards and vars.card then
    agenda.add("feature", { card = vars.card, seat = vars.player })
  end
  if name == "play" and program.tracked.played_by and vars.card then
    store.set("played:" .. vars.card, vars.player)
  end
  if is_answered(name) then
    agenda.add("event", { name = name }, deeper(vars, cause))
  end
end

local function cross(name, card, spot, other, cause)
  if not (program.tracked[name] and is_answered(name)) or spot.zone == other.zone then
    return
  end
  local vars = { card = card, player = spot.seat or other.seat or seats.active() }
  if spot.rule.in_play and not other.rule.in_play then
    events.emit(name, vars, cause)
  end
  for _, trigger in ipairs(triggers_of[name] or {}) do
    if trigger.zone == spot.rule.name then
      agenda.add("trigger", { rule = trigger.steps }, deeper(vars, cause))
    end
  end
end

---Tells of a card's leaving one zone and entering another.
---@param move Move
---@param cause table
function events.crossed(move, cause)
  if not (program.tracked.leave or program.tracked.enter) then
    return
  end
  local from, to = zones.parse(move.from), zones.parse(move.to)
  if from.rule.in_play == to.rule.in_play and not (triggers_of.leave or triggers_of.enter) then
    return
  end
  cross("leave", move.card, from, to, cause)
  cross("enter", move.card, to, from, cause)
end

---Call it when a player acts or a phase starts: what follows is a new chain.
function events.new_chain()
  if store.get("chained") then
    store.set("chained", nil)
  end
end

local function zones_in_play(are_own)
  return lists.filter(program.zones, function(zone)
    return zone.in_play and (zone.per == "player") == are_own
  end)
end

local SHARED_IN_PLAY, OWN_IN_PLAY = zones_in_play(false), zones_in_play(true)

---@return {card: string, at: string}[]
function events.cards_in_play()
  local placed, order = lists.new(), OWN_IN_PLAY[1] and seats.from(seats.active()) or NONE
  for at = 0, #order do
    local rules = at == 0 and SHARED_IN_PLAY or OWN_IN_PLAY
    for index = 1, #rules do
      zones.placed(zones.key(rules[index].name, order[at]), nil, placed)
    end
  end
  return placed
end

local function add_effect(name, vars, lasting)
  local facts = cards.facts(vars.card)
  if facts.effects and facts.effects[name] then
    agenda.add("trigger", { rule = facts.effects[name], lasting = lasting }, vars)
  elseif facts.remind and facts.remind[name] then
    agenda.add("remind", nil, vars)
  end
end

local function add_lasting_effects(name, vars)
  local own = vars.card == nil and program.awaited[name]
  if not (own or program.awaited[ANY[name]]) then
    return
  end
  for _, placed in ipairs(events.cards_in_play()) do
    work.spend(60)
    local owner, facts =
      zones.parse(placed.at).seat or vars.player or seats.active(), cards.facts(placed.card)
    local answers = facts.effects or facts.remind or NONE
    local is_own = own and (vars.player or owner) == owner and answers[name]
    local is_watching = placed.card ~= vars.card and answers[ANY[name]]
    local watcher = (is_own or is_watching)
      and lists.with(
        vars,
        { card = placed.card, player = owner, actor = vars.player, subject = vars.card or false }
      )
    if is_own then
      add_effect(name, watcher, true)
    end
    if is_watching then
      add_effect(ANY[name], watcher, true)
    end
  end
end

function agenda.steps.event(args, vars)
  -- Even that nothing happens tells of a hidden card.
  seen.examine(vars.card)
  add_effect(args.name, vars)
  for _, trigger in ipairs(triggers_of[args.name] or NONE) do
    if trigger.counter == vars._counter and not trigger.zone then
      agenda.add("trigger", { rule = trigger.steps }, vars)
    end
  end
  for index in ipairs(program.hooks[args.name] or NONE) do
    agenda.add("trigger", { event = args.name, hook = index }, vars)
  end
  add_lasting_effects(args.name, vars)
end

---@return boolean
local function loops(vars)
  if (vars._depth or 1) == 1 then
    return false
  end
  local chained = (store.get("chained") or 0) + 1
  if chained <= MOST_CHAINED + 1 and (chained > MOST_CHAINED or vars._depth > DEEPEST_CHAIN) then
    log.stopped(messages.new("trouble.effects_loop"), faults.last_rule)
    chained = MOST_CHAINED + 1
  end
  store.set("chained", chained)
  return chained > MOST_CHAINED
end

function agenda.steps.trigger(args, vars)
  if args.lasting and not zones.parse(port.find(vars.card) or "").rule.in_play then
    return nil
  end
  if expression.holds(condition_of[args.rule or ""], vars) and not loops(vars) then
    local hook = (program.hooks[args.event or ""] or NONE)[args.hook or 0]
    if hook then
      hook(vars)
    end
    agenda.add_rule(args.rule, vars)
  end
  return nil
end

return events
