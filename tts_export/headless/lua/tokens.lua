-- Finds where the tokens and expressions of a script end. It need not reject bad source: `load` does that.
local world = require("world")

local tokens = {}

local find, match, sub = string.find, string.match, string.sub

local UNARY = world.set({ "not", "-", "#" })
local BINARY = world.set(world.words("and or + - * / % ^ .. < > <= >= == ~= !="))
local OPENERS = world.set(world.words("( [ { function if do"))
local CLOSERS = world.set(world.words(") ] } end"))

--- The position of the last character of the string or comment that starts at `at`, if one does.
---@param source string
---@param at integer
---@return integer?
function tokens.end_of_text(source, at)
  local char = sub(source, at, at)
  if char == '"' or char == "'" then
    local stop = find(source, "[\\" .. char .. "]", at + 1)
    while stop and sub(source, stop, stop) == "\\" do
      stop = find(source, "[\\" .. char .. "]", stop + 2)
    end
    return stop or #source
  end
  local is_comment = sub(source, at, at + 1) == "--"
  local _, open, level = find(source, "^%[(=*)%[", is_comment and at + 2 or at)
  if open then
    return select(2, find(source, "]" .. level .. "]", open, true)) or #source
  end
  return is_comment and (find(source, "\n", at, true) or #source) or nil
end

--- The token that follows position `after`, and where it ends. Any string is `"`, and the end is "".
---@param source string
---@param after integer
---@return string, integer
function tokens.next(source, after)
  local at = find(source, "%S", after + 1)
  while at and sub(source, at, at + 1) == "--" do
    at = find(source, "%S", tokens.end_of_text(source, at) + 1)
  end
  if not at then
    return "", #source
  end
  local stop = tokens.end_of_text(source, at)
  if stop then
    return '"', stop
  end
  local token = match(source, "^0[xX][%x.]+", at)
    or match(source, "^%.?%d[%d.]*[eE][+-]?%d+", at)
    or match(source, "^%.?%d[%d.]*", at)
    or match(source, "^[%w_\128-\255]+", at)
    or match(source, "^[<>=~!]=", at)
    or match(source, "^%.+", at)
    or match(source, "^%$?(.)", at)
  return token, (select(2, find(source, token, at, true)))
end

--- Where the bracket or function that has just been opened is closed.
local function end_of_group(source, at)
  local depth = 1
  repeat
    local token
    token, at = tokens.next(source, at)
    depth = depth + (OPENERS[token] and 1 or CLOSERS[token] and -1 or 0)
  until depth == 0 or token == ""
  return at
end

local function end_of_operand(source, after)
  local token, at = tokens.next(source, after)
  if UNARY[token] then
    return end_of_operand(source, at)
  elseif token == "|" then
    return tokens.end_of_expression(source, find(source, "|", at + 1, true) or #source)
  end
  at = OPENERS[token] and end_of_group(source, at) or at
  if token ~= "(" and not find(token, "^[%a_\128-\255]") or token == "function" then
    return at
  end
  while true do
    local suffix, stop = tokens.next(source, at)
    if suffix == "." or suffix == ":" then
      at = select(2, tokens.next(source, stop))
    elseif suffix == "(" or suffix == "[" or suffix == "{" then
      at = end_of_group(source, stop)
    elseif suffix == '"' then
      at = stop
    else
      return at
    end
  end
end

--- The position of the last character of the expression that follows position `after`.
---@param source string
---@param after integer
---@return integer
function tokens.end_of_expression(source, after)
  local at = end_of_operand(source, after)
  local token, stop = tokens.next(source, at)
  if BINARY[token] then
    return tokens.end_of_expression(source, stop)
  end
  return at
end

return tokens
