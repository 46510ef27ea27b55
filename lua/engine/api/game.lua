-- `game`, through which a game's own Lua reads and changes the game.
local agenda = require("engine.state.agenda")
local attachments = require("engine.cards.attachments")
local cards = require("engine.cards.cards")
local codec = require("support.codec")
local counters = require("engine.rules.counters")
local dice = require("engine.rules.dice")
local events = require("engine.rules.events")
local expression = require("engine.rules.expression")
local faults = require("engine.state.faults")
local guard = require("engine.api.guard")
local lists = require("support.lists")
local log = require("engine.state.log")
local memo = require("support.memo")
local messages = require("engine.words.messages")
local options = require("engine.turns.options")
local port = require("engine.port")
local program = require("engine.rules.program")
local prompts = require("engine.offers.prompts")
local seats = require("engine.turns.seats")
local seen = require("engine.state.seen")
local store = require("engine.state.store")
local work = require("support.work")
local zones = require("engine.cards.zones")

local game = {}
local require_that, require_named, require_step = guard.require_that, guard.require_named, guard.require_step
-- The calls that read are made hundreds of times a move, so they take the shortest way.
local stored, copy, clone, deep_copy = store.get, guard.copy, lists.clone, lists.deep_copy
local COUNTERS, COUNTER_READERS, MARKS_KEYS = program.counter, expression.COUNTER_READERS, cards.MARKS_KEYS

local NONE = {}
local NO_TAGS = memo(function()
  return {}
end)

---Those who have not been eliminated, clockwise.
---@param first string|nil
---@return string[]
function game.players(first)
  return seats.still_in(first and seats.from(first) or lists.slice(seats.all(), 1))
end

---Everyone else, clockwise from the player's left.
---@param player string
---@return string[]
function game.others(player)
  return seats.others(player)
end

game.active = seats.active

---@return integer
function game.round()
  return store.get("round") or 1
end

---@return string
function game.phase()
  return store.get("phase") or ""
end

game.mode = options.mode

---Whether the action under way is a card's effect, which costs nothing and has no limits.
---@return boolean
function game.is_free()
  return guard.asker()._free == true
end

---@param name string
---@return any
function game.option(name)
  require_named(program.option, "option", name)
  return options.get(name)
end

---@param name string
---@param owner string|nil A player or a card.
---@return integer
function game.counter(name, owner)
  work.spend(210)
  if not COUNTERS[name] then
    require_named(COUNTERS, "counter", name)
  end
  return (COUNTER_READERS[name](owner))
end

---@param name string
---@param owner string|nil
---@param amount integer
---@param quiet boolean|nil Whether to leave it out of the log.
function game.add(name, owner, amount, quiet)
  require_step()
  require_named(program.counter, "counter", name)
  require_that(type(amount) == "number" and amount % 1 == 0, "the amount must be a whole number")
  local apply = quiet and counters.set or counters.change
  apply(name, owner, counters.get(name, owner) + amount, guard.running)
end

---@param name string
---@param owner string|nil
---@param value integer
---@param is_unbounded boolean|nil Whether it may pass its `min` and `max`.
function game.set_counter(name, owner, value, is_unbounded)
  require_step()
  require_that(type(value) == "number" and value % 1 == 0, "the value must be a whole number")
  if value ~= game.counter(name, owner) then
    counters.change(
      name,
      owner,
      value,
      is_unbounded and lists.with(guard.running, { _unbounded = true }) or guard.running
    )
  end
end

-- For each zone that every player has, its keys by player; and true for the others.
local ZONE_KEYS = {}
for name, rule in pairs(program.zone) do
  ZONE_KEYS[name] = rule.per ~= "player" or memo(function(player)
    return zones.key(name, player)
  end)
end

---@param name string
---@param player string|nil
---@return string
function game.zone(name, player)
  work.spend(150)
  local keys = ZONE_KEYS[name] or require_named(ZONE_KEYS, "zone", name)
  return keys == true and name or keys[player or false]
end

---@param zone string
---@param most integer|nil
---@return string[]
function game.cards(zone, most)
  local found = not most and port.row and port.row(zone) or zones.cards(zone, most)
  return found[1] and clone(found) or {}
end

game.count = zones.count

-- What `game.card` gives of each card whose facts can't change.
local one_sided = {}

local function shown_facts(card)
  local facts, id = cards.facts(card), cards.id(card)
  local shown = { id, facts.name, facts.type, facts.tags or NO_TAGS[facts], facts.fields, facts.text or "" }
  if facts == program.cards[id] and not facts.reverse then
    one_sided[card] = shown
  end
  if port.share then
    port.share(shown)
  end
  return shown
end

---@param card string
---@return {id: string, name: string, type: string, tags: string[], fields: table, text: string}
function game.card(card)
  work.spend(150)
  local shown = one_sided[card] or shown_facts(card)
  return {
    id = shown[1],
    name = shown[2],
    type = shown[3],
    tags = shown[4],
    fields = shown[5],
    text = shown[6],
  }
end

---@param card string
---@return {zone: string, owner: string|nil, slot: integer|nil, public: boolean}
function game.where(card)
  local at = port.find(card) or ""
  local spot = zones.parse(at)
  return {
    zone = spot.rule.name,
    owner = spot.seat,
    slot = spot.slot or attachments.slot(card, spot),
    public = zones.shows(card, at),
  }
end

game.host = attachments.host

---@param card string
---@return string[]
function game.attachments(card)
  return attachments.of(card)
end

---A copy for the saved state. What cannot be saved is refused now, while the game's line is known.
local function savable_copy(value, depth)
  codec.check(value, depth)
  if type(value) ~= "table" then
    return value
  end
  local result = value[1] == nil and lists.new_record() or lists.new()
  for key, item in pairs(value) do
    work.spend(55)
    result[key] = type(item) == "string" and item or savable_copy(item, depth + 1)
  end
  return result
end

---@param key string
---@return any
function game.get(key)
  work.spend(100)
  return copy(store.get("own:" .. key))
end

---@param key string
---@param value any
function game.set(key, value)
  require_step(true)
  store.set("own:" .. key, savable_copy(value, 1))
end

local MARK_NAMES = memo(function(key)
  return "." .. key
end)

---@param card string
---@param key string
---@return any
function game.mark(card, key)
  work.spend(80)
  local marks = stored(MARKS_KEYS[card])
  local name = MARK_NAMES[key]
  local value = marks and marks[name]
  if type(value) == "table" then
    return (deep_copy(value))
  end
  return value
end

---@param card string
---@param key string
---@param value any
function game.set_mark(card, key, value)
  require_step(true)
  cards.mark(card, "." .. key, savable_copy(value, 1))
end

---@param question {by: string|string[], prompt: Message, choices: {label: Message, value: any}[]}
function game.ask(question)
  require_step()
  require_that(question.by and question.prompt and question.choices, "game.ask needs by, prompt and choices")
  require_that(not lists.find(question.choices, function(choice)
    local has_label = type(choice.label) == "string" or guard.message(choice.label) == choice.label
    return not has_label or choice.value == nil or type(choice.value) == "table"
  end), "each choice needs a label, and a value that is a number, text, true or false")
  local all = type(question.by) == "table"
  local asked = all and copy(question.by) or { question.by }
  for _, choice in ipairs(question.choices) do
    seen.examine(choice.value) -- Its label may name a hidden card.
  end
  local prompt = {
    seats = asked,
    words = copy(guard.message(question.prompt)),
    choices = copy(question.choices),
    all = all or nil,
    anonymous = question.anonymous,
    is_cost = question.is_cost and true or nil,
    secret = question.secret and true or nil,
  }
  if prompt.secret and not all then
    -- As with the built-in questions, the answer is held back while others answer, and can be changed.
    local again = { op = "question", args = prompt }
    agenda.add(again.op, prompt, nil, faults.line)
    agenda.add("hold", { seat = question.by, again = again })
  else
    prompts.ask(prompt)
  end
end

function agenda.steps.question(prompt)
  prompts.ask(copy(prompt))
end

---@param card string
---@param event string
---@return boolean
function game.answers(card, event)
  work.spend(60)
  local facts = cards.facts(card)
  return (facts.effects or facts.remind or NONE)[event] ~= nil
end

---@param sides integer
---@return integer
function game.roll(sides)
  require_step()
  return dice.cast(sides)
end

---@param words Message
---@param player string|nil
function game.say(words, player)
  require_step(true)
  if player then
    seen.told(player)
    log.tell(player, guard.message(words))
  else
    log.say(guard.message(words))
  end
end

---@return integer
function game.lines_logged()
  return store.get("~log") or 0
end

-- The keys of built-in steps that may be given a message.
local WORDED_KEYS = { "prompt", "text" }

---@param name string
---@param args table|nil
function game.run(name, args)
  require_step(true)
  local own, needs = agenda.steps["own:" .. tostring(name)], program.callable[name]
  if not (own or needs) then
    error('there is no step "' .. tostring(name) .. '" that Lua can run', 0)
  end
  for _, key in ipairs(not own and needs or NONE) do
    require_that((args or {})[key] ~= nil, name .. ' needs "' .. key .. '"')
  end
  args = savable_copy(args, 2) -- They will be inside a task.
  for _, key in ipairs(not own and args and WORDED_KEYS or NONE) do
    if type(args[key]) == "table" then
      args[key] = guard.message(args[key])
      messages.store(args, key)
    end
  end
  agenda.add(own and "own:" .. name or name, args, guard.running, faults.line)
end

---@return any
function game.result()
  return copy(agenda.result())
end

---@param event string
---@param vars table
function game.emit(event, vars)
  require_step()
  require_named(program.events, "event", event)
  events.emit(event, copy(vars or {}), guard.running)
end

return game
