-- Runs a game's own Lua: keeps it from changing the game where it may only look, and places its errors.
local faults = require("engine.state.faults")
local lists = require("support.lists")
local messages = require("engine.words.messages")
local port = require("engine.port")
local store = require("engine.state.store")
local work = require("support.work")

local guard = {}
local deep_copy = lists.deep_copy

local NONE = {}
local READ_ONLY = "a query or a list of offers cannot change the game; do this in a step"

---The variables of the running step; nil in a query or while listing offers.
---@type table|nil
guard.running = nil

---The variables of the rule that the game's Lua is working for, even in a query, if there is one.
---@type table|nil
guard.asking = nil

---Set to false whenever the game's Lua changes the game, or depends on the rule that it is working for.
guard.has_only_looked = false

---@return table # `guard.asking`, or no variables.
function guard.asker()
  guard.has_only_looked = false
  return guard.asking or NONE
end

---Each call that changes the game begins with this.
---@param is_checked boolean|nil Whether the call itself refuses all that could not be saved.
function guard.require_step(is_checked)
  work.spend(150)
  if not guard.running then
    error(READ_ONLY, 0)
  elseif not is_checked then
    store.needs_check = true
  end
  guard.has_only_looked = false
end

---@param line integer|nil Where the rule was added, for an error that has no better line.
---@param vars table|nil
---@param call fun(given: any): any
---@param asking table|nil
---@param given any
---@return any
function guard.changing(line, vars, call, asking, given)
  local outer_vars, outer_asking, outer_line = guard.running, guard.asking, faults.line
  guard.running = vars
  guard.asking = vars or asking
  faults.line = line
  local ok, result = pcall(call, given)
  local failure = not ok and faults.with_line(result)
  guard.running = outer_vars
  guard.asking = outer_asking
  -- A rule that may change the game also answers for the rest of its step, in which the changes are saved.
  faults.line = vars and line or outer_line
  if failure then
    error(failure, 0)
  elseif result and port.take_back and type(result) == "table" then
    port.take_back(result)
  end
  return result
end

---@param line integer|nil
---@param call fun(): any
---@param asking table|nil
---@return any
function guard.reading(line, call, asking)
  store.needs_check = true
  return guard.changing(line, nil, call, asking)
end

---A game's Lua gets only copies. The state's values are shared with the journal and with other games.
---@param value any
---@return any
function guard.copy(value)
  return type(value) == "table" and deep_copy(value) or value
end

local IS_HIDDEN = { _depth = true, _counter = true, _public = true, _free = true }

---A rule's variables as a game's Lua sees them: a copy, without the engine's own.
---@param vars table
---@return table
function guard.shown(vars)
  local shown = lists.new_record()
  for key, item in pairs(vars) do
    work.spend(40)
    if not IS_HIDDEN[key] then
      shown[key] = type(item) == "table" and deep_copy(item) or item
    end
  end
  return shown
end

---What a game's Lua gives where words are wanted: one of its messages, or anything that can be shown as text.
---@param value any
---@return Message
function guard.message(value)
  if type(value) == "function" then
    error("a function is not words; to use a message, call it", 0)
  elseif not (type(value) == "table" and value.code and messages.is_valid(value)) then
    return tostring(value)
  elseif port.take_back then
    port.take_back(value)
  end
  return value
end

---@param holds any
---@param message string
function guard.require_that(holds, message)
  work.spend(150)
  if not holds then
    error(message, 0)
  end
end

---@param declared table<string, any>
---@param kind string Such as "counter".
---@param name any
---@return any # What is declared by that name.
function guard.require_named(declared, kind, name)
  work.spend(150)
  return declared[name] or error("there is no " .. kind .. ' "' .. tostring(name) .. '"', 0)
end

return guard
