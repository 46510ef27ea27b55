-- Writes to the XML UI, which is static: only attributes change, and only those that differ are sent.
local chat = require("table.chat")
local engine = require("engine.main")
local work = require("support.work")

local screen = {}

local NOTHING, SHOWN, HIDDEN = {}, { active = true }, { active = false }

local written = {}
-- The messages that each element's words came from, which need not be put into words again.
local labels, tooltips = {}, {}
-- What each part of the screen was last drawn from.
local sources = {}

---Whether a part has to be drawn. It is then taken to have been drawn from `source`.
---@param part string
---@param source any
---@return boolean
function screen.is_behind(part, source)
  local last = sources[part]
  sources[part] = source
  return last ~= source
end

-- The same labels and colours come again and again.
local MOST_KEPT = 1000
local safe_texts, kept = {}, 0

local function make_safe(value)
  local safe = chat.without_rich_text(tostring(value))
  if kept == MOST_KEPT then
    safe_texts, kept = {}, 0
  end
  safe_texts[value], kept = safe, kept + 1
  return safe
end

local function safe(value)
  return safe_texts[value] or make_safe(value)
end

---@param id string
---@param attributes table<string, string|boolean> It is kept, so don't change it afterwards.
function screen.set(id, attributes)
  local last, changed = written[id] or NOTHING, false
  if last == attributes then
    work.spend(25)
    return
  end
  work.spend(110)
  for name, value in next, attributes do
    if last[name] ~= value then
      changed = true
      break
    end
  end
  if changed then
    work.spend(200)
    local sent = {}
    for name, value in next, attributes do
      sent[name] = safe_texts[value] or make_safe(value)
    end
    UI.setAttributes(id, sent)
    written[id], labels[id] = attributes, nil
  end
end

---@param id string
---@param shown any
function screen.show(id, shown)
  screen.set(id, shown and SHOWN or HIDDEN)
end

---@param id string
---@param message Message
---@param tooltip Message|nil
---@param hidden any
function screen.text(id, message, tooltip, hidden)
  work.spend(50)
  local last = written[id]
  if last and labels[id] == message and tooltips[id] == tooltip and last.active == not hidden then
    return
  end
  local words, help = engine.words(message), tooltip and engine.words(tooltip) or ""
  if not (last and last.text == words and last.tooltip == help and last.active == not hidden) then
    screen.set(id, { active = not hidden, text = words, tooltip = help })
  end
  labels[id], tooltips[id] = message, tooltip
end

---@param id string
---@param label Message|integer
---@param look {colors: string, text: string}
---@param tooltip Message|nil
function screen.button(id, label, look, tooltip)
  work.spend(50)
  local last = written[id]
  if last and labels[id] == label and tooltips[id] == tooltip and last.colors == look.colors then
    return
  end
  local words, help = engine.words(label), tooltip and engine.words(tooltip) or ""
  if not (last and last.text == words and last.tooltip == help and last.colors == look.colors) then
    -- A new text can reset a button's text colour, so the two are set together.
    work.spend(250)
    UI.setAttributes(id, {
      active = safe(true),
      text = safe(words),
      colors = look.colors,
      textColor = look.text,
      tooltip = safe(help),
    })
    written[id] = { active = true, text = words, colors = look.colors, tooltip = help }
  end
  labels[id], tooltips[id] = label, tooltip
end

---What a player types stays in their own field until the script writes over it.
---@param id string|nil With none, every element: the UI may have been loaded afresh.
function screen.forget(id)
  if id then
    written[id] = nil
  else
    written, sources = {}, {}
  end
end

return screen
