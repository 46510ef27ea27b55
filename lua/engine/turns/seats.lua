-- The players, known by their seats' colours, and the order in which they take turns.
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local store = require("engine.state.store")

local seats = {}

---Clockwise.
---@return string[]
function seats.all()
  return store.get("seats") or {}
end

---@param seat string|false|nil
---@return boolean
function seats.playing(seat)
  return lists.index(seats.all(), seat) ~= nil
end

---The player whose turn it is, or last was.
---@return string|false
function seats.active()
  return store.get("active") or false
end

---@param seat string|false
---@param steps integer Clockwise.
---@return string|false
function seats.beside(seat, steps)
  local all = seats.all()
  local index = lists.index(all, seat)
  return index ~= nil and all[(index - 1 + steps) % #all + 1]
end

---@param seat string|false
---@param steps integer In the direction of play.
---@return string|false
function seats.after(seat, steps)
  return seats.beside(seat, store.get("reversed") and -steps or steps)
end

---Everyone, clockwise from `first`.
---@param first string|false
---@return string[]
function seats.from(first)
  local all = seats.all()
  local index = lists.index(all, first) or 1
  return lists.flatten({ lists.slice(all, index), lists.slice(all, 1, index - 1) })
end

---@param seated string[]
function seats.begin(seated)
  store.set("seats", seated)
  store.set("active", seated[1])
  store.set("upcoming", seated[1])
end

---@param seat string
function seats.grant_turn(seat)
  store.set("extra_turns", lists.flatten({ store.get("extra_turns") or {}, { seat } }))
end

---@return string|nil
function seats.take_extra_turn()
  local extra = store.get("extra_turns") or {}
  if extra[1] then
    store.set("extra_turns", lists.slice(extra, 2))
  end
  return extra[1]
end

local function count_up(key)
  store.set(key, (store.get(key) or 0) + 1)
end

---@return boolean # Whether there was one to take.
local function count_down(key)
  local left = store.get(key)
  if left then
    store.set(key, left > 1 and left - 1 or nil)
  end
  return left ~= nil
end

---@param seat string
---@param quiet boolean|nil Whether to leave the missed turn out of the log.
function seats.skip(seat, quiet)
  count_up((quiet and "quiet_skips:" or "skips:") .. seat)
end

---Moves the order on by one seat, which is returned unless it misses this turn.
---@return string|nil
function seats.take_regular_turn()
  local seat = store.get("upcoming") or seats.after(store.get("regular"), 1)
  store.set("upcoming", nil)
  store.set("regular", seat)
  if count_down("skips:" .. seat) then
    log.say(messages.new("turn.missed", { seat = seat }))
  elseif not count_down("quiet_skips:" .. seat) then
    return seat
  end
  return nil
end

return seats
