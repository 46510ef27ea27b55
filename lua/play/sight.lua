-- What Python reads of a game, in memory or on the headless table. All of it comes from the engine's views.
local engine = require("engine.main")
local lists = require("support.lists")

local sight = {}

local STATUS, OFFERS, COUNTERS = { "status" }, { "offers" }, { "status", "counters" }

-- The parts of a view that are for reading, and what each is the name of. The other texts are ids.
local READ = { action_label = "action", label = "label" }
for _, key in ipairs({ "captions", "detail", "group", "headline", "help", "log", "note", "plates" }) do
  READ[key] = key
end
for _, key in ipairs({ "draft", "refusal", "refused", "text", "title", "value", "words" }) do
  READ[key] = key
end

local function what_it_names(record, key)
  if key == "name" then
    return (record.id or record.card) and "card" or record.help and "keyword"
  end
  return key == "label" and (record.action or record.by) and "action" or READ[key]
end

---@param name string|nil What its texts are, if it is a list.
local function in_words(value, speak, translates, name)
  if value.code and value.values then
    return speak(value)
  end
  local worded = {}
  for key, item in pairs(value) do
    if type(item) == "table" then
      worded[key] = in_words(item, speak, translates, READ[key])
    elseif not translates then
      worded[key] = item
    else
      local named = type(item) == "string" and (type(key) == "number" and name or what_it_names(value, key))
      worded[key] = named and speak(item, named) or item
    end
  end
  return worded
end

---A seat's view, with its messages in words.
---@param seat string|nil
---@param parts string[]|nil
---@param language string|nil
---@return table
function sight.view(seat, parts, language)
  return in_words(engine.view(seat, parts), engine.speaker(language))
end

---Gives each message, and each one among its values, its `text`.
local function with_text(value)
  if type(value) ~= "table" then
    return value
  elseif not value.code then
    return lists.map(value, with_text)
  end
  local values = {}
  for name, item in pairs(value.values) do
    values[name] = with_text(item)
  end
  return { text = engine.words(value), code = value.code, values = values }
end

---@param viewer string|nil
---@param point integer
---@return table[]
function sight.messages(viewer, point)
  return lists.map(engine.messages(viewer, point), function(said)
    local message = type(said.message) == "table" and with_text(said.message)
      or { text = engine.words(said.message) }
    message.seat = said.seat
    return message
  end)
end

---Every seat's messages, only in words, which is quicker to hand over.
---@return {text: string, seat: string|nil}[]
function sight.transcript()
  return lists.map(engine.messages(engine.EVERYONE, 0), function(said)
    return { text = engine.words(said.message), seat = said.seat }
  end)
end

---How the game stands, for whoever runs it: the awaited seats are all there, even if they are secret.
---@return table
function sight.status()
  local view = engine.view(nil, STATUS)
  local awaited = view.anonymous
      and lists.filter(view.players, function(seat)
        return engine.view(seat, STATUS).awaited[1]
      end)
    or view.awaited
  return {
    stage = view.stage,
    round = view.round,
    players = view.players,
    awaited = awaited,
    winners = view.winners,
    timed = view.seconds ~= nil,
    out_of_turn = view.out_of_turn,
  }
end

---A seat's legal offers as bots see them, in one flat list, which is quick to hand over: any open question,
---and then for each its index from 0, label, action, card, weight, whether it is typed, and its key.
---@param seat string
---@return any[]
function sight.legal(seat)
  local view = engine.view(seat, OFFERS)
  local flat, count = { view.question and engine.words(view.question.words) or "" }, 1
  for index, offer in ipairs(view.offers) do
    if not offer.refusal then
      flat[count + 1] = index - 1
      flat[count + 2] = engine.words(offer.label)
      flat[count + 3] = offer.action
      flat[count + 4] = offer.card or ""
      flat[count + 5] = offer.weight
      flat[count + 6] = offer.typed ~= nil
      flat[count + 7] = offer.key
      count = count + 7
    end
  end
  return flat
end

---For each counter of a player's that is shown, how far `seat` is ahead of the others' mean.
---@param seat string
---@return number[]
function sight.leads(seat)
  local view, leads = engine.view(seat, COUNTERS), {}
  for _, counter in ipairs(view.counters) do
    local share = counter.seat == seat and 1 or -1 / math.max(#view.players - 1, 1)
    leads[counter.name] = (leads[counter.name] or 0) + (counter.seat and counter.value or 0) * share
  end
  return lists.map(view.counters, function(counter)
    return counter.seat == seat and leads[counter.name] or nil
  end)
end

return sight
