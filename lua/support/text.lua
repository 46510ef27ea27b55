-- Text for people. MoonSharp's patterns test only the low byte of a character, so this uses none on it.
local work = require("support.work")

local text = {}

-- MoonSharp's `find` copies its whole subject at each call, so long text is searched a window at a time.
local WINDOW = 256

---Takes time in proportion to the length of `subject`.
---@param subject string
---@param separator string One ASCII character.
---@return string[]
function text.split(subject, separator)
  work.spend(50)
  local pieces, count, from = {}, 1, 1
  for offset = 0, #subject - 1, WINDOW do
    local window = string.sub(subject, offset + 1, offset + WINDOW)
    local at = string.find(window, separator, 1, true)
    while at do
      work.spend(45)
      pieces[count] = string.sub(subject, from, offset + at - 1)
      count = count + 1
      from = offset + at + 1
      at = string.find(window, separator, at + 1, true)
    end
  end
  pieces[count] = string.sub(subject, from)
  return pieces
end

-- For `gsub`, which is safe on any text with a table: the table is asked about the whole character.
local WITHOUT_PRINTABLE = {}
for code = 32, 126 do
  WITHOUT_PRINTABLE[string.char(code)] = ""
end

---The printable ASCII with which some text begins. A pattern is safe on that.
---@param subject string
---@param most integer The longest answer that is wanted.
---@return string
function text.ascii_start(subject, most)
  local start = string.sub(subject, 1, most)
  local others = string.gsub(start, "[ -~]", WITHOUT_PRINTABLE)
  if others == "" then
    return start
  end
  return string.sub(start, 1, string.find(start, string.sub(others, 1, 1), 1, true) - 1)
end

---@param subject string
---@param character string
---@param replacement string
---@return string
function text.replace(subject, character, replacement)
  return table.concat(text.split(subject, character), replacement)
end

---Orders ASCII names by their codes, since MoonSharp's `<` goes by the locale. It can't read other letters'
---codes, so such names come last, and their order is fit only for showing.
---@param one string
---@param other string
---@return boolean
function text.before(one, other)
  local is_ascii, other_is_ascii =
    text.ascii_start(one, #one) == one, text.ascii_start(other, #other) == other
  if not (is_ascii and other_is_ascii) then
    return is_ascii or not other_is_ascii and one < other
  end
  local at = 1
  while at <= #one and string.byte(one, at) == string.byte(other, at) do
    at = at + 1
  end
  return (string.byte(one, at) or 0) < (string.byte(other, at) or 0)
end

local SMALL_NUMBERS = {}
for number = 0, 999 do
  SMALL_NUMBERS[number] = tostring(number)
end
-- For tts_export/script/lean_lua.py.
text.NUMBERS = SMALL_NUMBERS

---@param number integer
---@return string
function text.number(number)
  -- Adding zero turns -0 into 0. MoonSharp's "%d" stops at 32 bits.
  return SMALL_NUMBERS[number] or tostring(number + 0)
end

---@param typed string
---@return integer|nil
function text.whole_number(typed)
  local digits = text.ascii_start(typed, 19) == typed and string.match(typed, "^ *%+?(%-?[0-9]+) *$")
  return digits and tonumber(digits) or nil
end

return text
