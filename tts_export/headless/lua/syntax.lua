-- Compiles the Lua that TTS runs, which is MoonSharp's, by rewriting it as Lua 5.2. Lines keep their numbers.
local codec = require("codec")
local tokens = require("tokens")

local syntax = {}

local find, gsub, match, sub = string.find, string.gsub, string.match, string.sub

local NAME = "[%w_\128-\255]"
local WIDE_SPACES = { "\194[\133\160]", "\226\128[\128-\138\168\169\175]", "\227\128\128" }

--- Replace what lies between a script's strings and comments, and the strings themselves.
---@param in_code fun(code: string): string
---@param in_string (fun(literal: string): string)?
local function rewrite(source, in_code, in_string)
  local parts, copied, at = {}, 1, find(source, "[-\"'[]")
  while at do
    local stop = tokens.end_of_text(source, at)
    if stop then
      local text = sub(source, at, stop)
      parts[#parts + 1] = in_code(sub(source, copied, at - 1))
      parts[#parts + 1] = in_string and find(text, "^[\"']") and in_string(text) or text
      copied = stop + 1
    end
    at = find(source, "[-\"'[]", (stop or at) + 1)
  end
  return table.concat(parts) .. in_code(sub(source, copied))
end

--- `\u{e9}`, `\[` and `\]`.
local function escapes(literal)
  return (
    gsub(literal, "\\(.)({?%x*}?)", function(letter, rest)
      local code = letter == "u" and match(rest, "^{(%x+)}$")
      if code then
        return (
          gsub(codec.utf8(tonumber(code, 16)), ".", function(char)
            return string.format("\\%03d", string.byte(char))
          end)
        )
      end
      return (letter == "[" or letter == "]") and letter .. rest or nil
    end)
  )
end

--- `!=`, `${`, spaces beyond ASCII, `return;;`, and a number that touches the next word.
local function symbols(code)
  for _, space in ipairs(WIDE_SPACES) do
    code = gsub(code, space, " ")
  end
  code = gsub(gsub(code, "!=", "~="), "%${", "{")
  code = gsub(code, ";([%s;]*)", function(more)
    return ";" .. gsub(more, ";", "")
  end)
  return (gsub(code, "%f[%w_\128-\255](%d+)([ad][no])", "%1 %2"))
end

--- `|x| x + 1`, and a comma after a function's last parameter.
local function functions(source)
  local parts, copied, at, ends, in_parameters = {}, 1, 0, {}, nil
  local function replace(from, to, text)
    parts[#parts + 1], copied = sub(source, copied, from - 1) .. text, to + 1
  end
  repeat
    local token
    token, at = tokens.next(source, at)
    if token == "|" and in_parameters == "|" then
      replace(at, at, ") return ")
      ends[#ends + 1], in_parameters = tokens.end_of_expression(source, at), nil
    elseif token == "|" then
      replace(at, at, " function(")
      in_parameters = "|"
    elseif token == "function" or token == in_parameters then
      in_parameters = token == "function" and ")" or nil
    elseif token == "," and in_parameters == tokens.next(source, at) then
      replace(at, at, "")
    end
    while ends[#ends] == at do
      replace(at + 1, at, " end ")
      ends[#ends] = nil
    end
  until token == ""
  return table.concat(parts) .. sub(source, copied)
end

--- Stock Lua asks no metamethod about `x == nil`, but it does about `x >= y`, which has the same
--- precedence. In each of these forms it asks `__NIL` before it asks `x`.
local function nil_tests(code)
  if not find(code, "nil", 1, true) then
    return code
  end
  code = gsub(gsub(code, "==(%s*)nil%f[^%w_]", ">=%1__NIL"), "~=(%s*)nil%f[^%w_]", ">%1__NIL")
  return (gsub(gsub(code, "%f[%w_]nil(%s*)==", "__NIL%1<="), "%f[%w_]nil(%s*)~=", "__NIL%1<"))
end

--- A string as compiled code holds it: its size, in the machine's own form, and then its bytes.
local function compiled_string(compiled, text)
  local size, bytes = #text + 1, {}
  for i = 1, string.byte(compiled, 9) do
    bytes[i], size = size % 256, math.floor(size / 256)
  end
  local little_endian = string.char(table.unpack(bytes))
  return (string.byte(compiled, 7) == 1 and little_endian or string.reverse(little_endian)) .. text .. "\0"
end

--- Stock Lua reads only ASCII names. A name is also a key, as in `t.é == t["é"]`, so each is
--- compiled under a stand-in and then put back.
local function load_with_any_names(source, name, env)
  local stand_ins, count = {}, 0
  local chunk, message = load(
    rewrite(source, function(code)
      return (
        gsub(code, "%f" .. NAME .. "[%w_]*[\128-\255]" .. NAME .. "*", function(word)
          count = count + 1
          stand_ins[word] = stand_ins[word] or "__name_" .. count
          return stand_ins[word]
        end)
      )
    end),
    name,
    "t",
    env
  )
  if not chunk or count == 0 then
    return chunk, message
  end
  local compiled = string.dump(chunk)
  for word, stand_in in next, stand_ins do
    local real = compiled_string(compiled, word)
    compiled = gsub(compiled, gsub(compiled_string(compiled, stand_in), "%p", "%%%0"), function()
      return real
    end)
  end
  return load(compiled, name, "b", env)
end

--- Like `load`. With `dead_is_nil`, each comparison with nil is left to the global `__NIL`.
---@param source string
---@param name string
---@param env table
---@param dead_is_nil boolean
---@return function?, string?
function syntax.load(source, name, env, dead_is_nil)
  local function finished(text)
    return dead_is_nil and rewrite(text, nil_tests) or text
  end
  local chunk = load(finished(source), name, "t", env)
  if chunk then
    return chunk
  end
  source = functions(rewrite(gsub(source, "^#!", "--"), symbols, escapes))
  return load_with_any_names(finished(source), name, env)
end

return syntax
