-- The public log, and words for one player. Nothing is heard until its step commits.
local port = require("engine.port")
local store = require("engine.state.store")
local text = require("support.text")

local log = {}

local KEPT = 12
local outbox, waiting = {}, 0

local function send(words, seat, loud)
  waiting = waiting + 1
  outbox[waiting] = { words = words, seat = seat, loud = loud }
end

local function key(number)
  return "~log:" .. text.number(number % KEPT)
end

---@param words string
---@param loud boolean|nil Whether it is also shown across the screen.
function log.say(words, loud)
  local number = (store.get("~log") or 0) + 1
  store.set("~log", number)
  store.set(key(number), words)
  send(words, nil, loud)
end

---@param seat string
---@param words string
function log.tell(seat, words)
  send(words, seat, true)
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
  outbox, waiting = {}, 0
end

function log.deliver()
  local messages = outbox
  log.discard()
  for _, message in ipairs(messages) do
    port.say(message.words, message.seat, message.loud)
  end
end

return log
