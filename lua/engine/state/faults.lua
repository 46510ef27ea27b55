-- Errors in a game's own Lua are reported, with their file and line, and never stop the game.
local files = require("data.files")
local messages = require("engine.words.messages")
local port = require("engine.port")
local text = require("support.text")

local faults = {}

-- How a message may start. Each time that an error is raised again, it gains another in front.
local POSITIONS = {
  "^[^:]+:%((%d+),[%d,%-]+%): ?", -- MoonSharp, as in Global:(36,4-8):
  "^%([^:]+: line (%d+), col[^)]+%): ?", -- Berserk's fork of it, as in (Global: line 36, cols 4-8):
  "^[%w_]+:(%d+): ", -- Lua, as in Global:36:
  '^%[string "[^"]*"%]:(%d+): ',
}
local LONGEST_POSITION = 100

---The line of the game's own Lua on whose behalf the engine is working, counted in the bundled script.
---@type integer|nil
faults.line = nil

---Puts `faults.line` in front of a message, which counts unless it already names a line of the game's.
---@param failure any
---@return string
function faults.with_line(failure)
  return (faults.line and "script:" .. text.number(faults.line) .. ": " or "") .. tostring(failure)
end

local function return_to(line, ...)
  faults.line = line
  return ...
end

---Makes a call for a line of the game's Lua. The build sends its calls to the engine and to `error` here.
---@param line integer
---@param call function
---@return any ...
function faults.call_at(line, call, ...)
  local outer = faults.line
  faults.line = line
  if call == error and type((...)) == "string" then
    error(return_to(outer, faults.with_line((...))), 0)
  end
  return return_to(outer, call(...))
end

---@param name string Such as "rules/shop.lua".
---@return integer|nil
function faults.first_line(name)
  for _, file in ipairs(files) do
    if file.name == name then
      return file.first
    end
  end
  return nil
end

---@param line integer A line of the bundled script.
---@return string|nil # Such as "rules/shop.lua:12: ".
local function place_of(line)
  for _, file in ipairs(files) do
    if line >= file.first and line <= file.last then
      return file.name .. ":" .. text.number(line - file.first + 1) .. ": "
    end
  end
  return nil
end

---@param line integer A line of the bundled script.
---@return boolean
function faults.is_games_own(line)
  return string.sub(place_of(line) or "", 1, 6) == "rules/"
end

---@param message string
---@return integer|nil line
---@return string rest
local function take_position(message)
  local start = text.ascii_start(message, LONGEST_POSITION)
  for _, pattern in ipairs(POSITIONS) do
    local _, last, digits = string.find(start, pattern)
    if last then
      return tonumber(digits), string.sub(message, last + 1)
    end
  end
  return nil, message
end

---Replaces a message's positions with one file and line: the innermost of the game's own, if there is any.
---@param message string
---@return string
function faults.locate(message)
  local in_game, innermost = nil, nil
  local line, rest = take_position(message)
  while line do
    local place = place_of(line)
    innermost = place or innermost
    in_game = faults.is_games_own(line) and place or in_game
    line, rest = take_position(rest)
  end
  return innermost and (in_game or innermost) .. rest or message
end

local reported = {}

---Has every error reported afresh: call it when a game begins.
function faults.forget()
  reported = {}
end

---@param failure any
function faults.report(failure)
  local message = faults.locate(tostring(failure))
  -- A faulty query is asked again each time that the panel is drawn.
  if not reported[message] then
    reported[message] = true
    port.failed(message)
  end
end

---The rule that ran last: its path in the rules, or a line of the bundled script.
---@type string|integer|nil
faults.last_rule = nil

---Tells the port of a rule that went wrong in a way that the engine made good, such as by stopping it.
---@param message Message
---@param rule string|integer|nil As `faults.last_rule`.
function faults.corrected(message, rule)
  local place = type(rule) == "number" and place_of(rule) or type(rule) == "string" and rule .. ": " or ""
  port.corrected(place .. messages.words(message))
end

---Calls a game's function; gives `fallback` if it fails or returns nothing.
---@param fallback any
---@param call fun(first: any, second: any): any
---@param first any
---@param second any
---@return any
function faults.guard(fallback, call, first, second)
  local ok, result = pcall(call, first, second)
  if not ok then
    faults.report(result)
  elseif result ~= nil then
    return result
  end
  return fallback
end

return faults
