-- The public log, and messages for one player. Nothing is heard until its step commits.
local faults = require("engine.state.faults")
local lists = require("support.lists")
local messages = require("engine.words.messages")
local port = require("engine.port")
local store = require("engine.state.store")
local text = require("support.text")

local log = {}

---@class Said
---@field number integer It counts every seat's messages, so it is not shown to any.
---@field message Message
---@field seat string|nil The only one to be told.
---@field loud boolean|nil Whether it is also shown across the screen.
---@field warned boolean|nil Whether this or an earlier one was a warning.
---@field previous Said|nil

-- The viewer who passes each message on to its own seat, as a table does.
log.EVERYONE = "everyone"

local KEPT = 12
local outbox, waiting = {}, 0

---The newest message. Each leads to the one before, so that copies of a game can share them.
---@type Said|nil
log.latest = nil

local function send(message, seat, loud)
  if not port.skips_log then
    waiting = waiting + 1
    outbox[waiting] = { message = message, seat = seat, loud = loud, number = 0, previous = false }
  end
end

---Whether a line would make any difference. A game's own Lua can count the lines, even if nobody reads them.
---@return boolean
function log.is_wanted()
  return not (port.skips_log and store.is_final)
end

local function key(number)
  return "~log:" .. text.number(number % KEPT)
end

---@param message Message
---@param loud boolean|nil
function log.say(message, loud)
  local number = (store.get("~log") or 0) + 1
  store.set("~log", number)
  if not port.skips_words then
    store.set(key(number), messages.for_state(message))
  end
  send(message, nil, loud)
end

---@param seat string
---@param message Message
function log.tell(seat, message)
  send(message, seat, true)
end

---The newest lines, oldest first.
---@return string[]
function log.recent()
  local last, lines = store.get("~log") or 0, {}
  for number = math.max(1, last - KEPT + 1), last do
    lines[#lines + 1] = store.get(key(number))
  end
  return lines
end

function log.discard()
  waiting = 0
end

local function publish(said)
  said.number = (log.latest and log.latest.number or 0) + 1
  said.previous = port.keeps_messages and log.latest or nil
  said.warned = said.warned or log.latest and log.latest.warned
  log.latest = said
  port.said()
end

---Says that a rule ran away, and was stopped.
---@param message Message
---@param rule string|integer|nil As `faults.last_rule`.
function log.stopped(message, rule)
  log.say(message, true)
  faults.corrected(message, rule)
end

---Says at once that a rule went wrong, whether or not the step commits, and leaves it out of the saved log.
---A rule may be evaluated for every view, so only the first warning since a load is given.
---@param message Message
---@param rule string|nil Its path in the rules.
function log.warn(message, rule)
  if not (log.latest and log.latest.warned) then
    publish({ message = message, warned = true })
    faults.corrected(message, rule)
  end
end

function log.deliver()
  if waiting > 0 then
    local all, count = outbox, waiting
    outbox, waiting = lists.new(), 0
    for index = 1, count do
      publish(all[index])
    end
  end
end

---What a viewer has been told since the game was begun or loaded, but for the first `point` of those.
---@param viewer string|nil A seat, nil for a spectator, or `log.EVERYONE`.
---@param point integer
---@return {message: Message, seat: string|nil, loud: boolean|nil}[]
function log.since(viewer, point)
  local backwards, count, said = {}, 0, log.latest
  while said and (viewer ~= log.EVERYONE or said.number > point) do
    if not said.seat or said.seat == viewer or viewer == log.EVERYONE then
      count = count + 1
      backwards[count] = { message = said.message, seat = said.seat, loud = said.loud }
    end
    said = said.previous
  end
  local found, wanted = {}, viewer == log.EVERYONE and count or count - point
  for index = 1, wanted do
    found[index] = backwards[wanted + 1 - index]
  end
  return found
end

return log
