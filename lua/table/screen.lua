-- Writes to the XML UI, which is static: only attributes change, and only those that differ are sent.
local chat = require("table.chat")
local work = require("support.work")

local screen = {}

local written = {}

---@param id string
---@param attributes table<string, string|boolean>
function screen.set(id, attributes)
  work.spend(110)
  local last, changed = written[id] or {}, false
  for name, value in pairs(attributes) do
    changed = changed or last[name] ~= value
  end
  if changed then
    work.spend(200)
    local safe = {}
    for name, value in pairs(attributes) do
      safe[name] = chat.without_rich_text(tostring(value))
    end
    UI.setAttributes(id, safe)
    written[id] = attributes
  end
end

---@param id string
---@param shown any
function screen.show(id, shown)
  screen.set(id, { active = shown and true or false })
end

---What a player types stays in their own field until the script writes over it.
---@param id string
function screen.forget(id)
  written[id] = nil
end

return screen
