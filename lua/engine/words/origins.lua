-- What recent words were made from. Rules and the saved state hold plain text, the same in every language,
-- and this lets a client still show that text in another.
local origins = {}

---A message, or the pieces of a designer's sentence: its own words and its values, in turn.
---@alias WordsOrigin Message|string[]

-- With one language, an origin is needed only until its question is stored.
origins.most = 100

local newer, older, count = {}, {}, 0

---@param words string
---@param origin WordsOrigin
function origins.note(words, origin)
  if not newer[words] then
    if count >= origins.most then
      newer, older, count = {}, newer, 0
    end
    count = count + 1
  end
  newer[words] = origin
end

---@param words string
---@return WordsOrigin|nil
function origins.of(words)
  if not newer[words] and older[words] then
    origins.note(words, older[words])
  end
  return newer[words]
end

return origins
