-- Puts how a card stands now above the printed words of its tooltip. tts_export/tts/tooltip.py knows the
-- mark on each side of that part, so `update`, `push` and `extract` pass over it.
local chat = require("table.chat")
local engine = require("engine.main")
local objects = require("table.objects")
local work = require("support.work")

local tooltips = {}

local MARK, NONE = "[sub][/sub]", {}

---The words that each card was last given.
---@type table<Object, string>
local drawn = {}

local function write(object, now)
  local before = object.getDescription()
  if string.sub(before, 1, 1) == "{" then
    return -- It has a version for each language, and must start with the first one's code.
  end
  local ends = string.sub(before, 1, #MARK) == MARK and string.find(before, MARK, #MARK + 1, true)
  local printed = ends and string.sub(before, ends + #MARK) or before
  local after = now and MARK .. "[ffd75e]" .. now .. "[-]\n\n" .. MARK .. printed or printed
  if after ~= before then
    object.setDescription(after)
  end
end

---Leaves it only its printed words. It never waits.
---@param object Object
function tooltips.strip(object)
  drawn[object] = nil
  write(object, nil)
end

---@param shown CardView With the `label` and `plate` that are shown on it.
local function present(shown)
  local words = shown.plate .. (shown.plate ~= "" and shown.label ~= "" and "\n" or "") .. shown.label
  words = words ~= "" and engine.words(engine.message("table.now", { facts = words })) or words
  for _, keyword in ipairs(shown.keywords or NONE) do
    if keyword.gained then
      words = words
        .. "\n"
        .. engine.words(engine.message("table.keyword", { name = keyword.name, help = keyword.help }))
    end
  end
  return words
end

---@param views table<Object, CardView> As a spectator sees them, or for a hand as its player does.
---@param order Object[]
function tooltips.draw(order, views)
  local before, now = drawn, {}
  for _, object in ipairs(order) do
    local shown = views[object]
    work.spend(60)
    if shown and shown.id then
      shown.tooltip = shown.tooltip or present(shown)
    end
    local words = shown and not now[object] and shown.tooltip or ""
    if words ~= "" then
      now[object] = words
      if words ~= before[object] then
        local safe = chat.without_bbcode(words)
        work.spend(150)
        if objects.alive(object) then
          write(object, safe)
        end
      end
    end
  end
  drawn = now
  for object in pairs(before) do
    work.spend(now[object] and 20 or 150)
    if not now[object] and objects.alive(object) then
      write(object, nil)
    end
  end
end

return tooltips
