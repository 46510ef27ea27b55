-- Gives the function that puts messages into a language. An English game has only English, and in any
-- other script translated.lua stands in for this.
local messages = require("engine.words.messages")

---`name` says what plain text is the name of, as a message's value would: "card", "seat", "zone".
---@alias Speaker fun(message: MessageValue, name: string|nil): string

---@return Speaker
---@return boolean translates Whether it may change plain text.
return function()
  return messages.words, false
end
