-- The script's saved state: a line for the table's own needs, then the engine's lines.
local claims = require("table.claims")
local codec = require("support.codec")
local engine = require("engine.main")
local flights = require("table.flights")
local objects = require("table.objects")
local overlay = require("table.overlay.main")
local text = require("support.text")
local worker = require("table.worker")

local saves = {}

local FORMAT = 1
local HEADER = "tts-export state "

-- A state that this script cannot read is handed back as it came, so that saving loses nothing.
local unreadable = nil

---@return string
function saves.write()
  if unreadable then
    return unreadable
  end
  local own = { last_instance = objects.last_instance, claims = claims.save(), flights = flights.save() }
  own.overlay = overlay.setting
  local game = worker.busy() and engine.last_save() or engine.save()
  return HEADER .. text.number(FORMAT) .. "\n" .. codec.encode(own) .. "\n" .. game
end

local function restore(state)
  local first = string.find(state, "\n", 1, true)
  local second = string.find(state, "\n", first + 1, true)
  local own = codec.decode(string.sub(state, first + 1, second - 1))
  engine.load(string.sub(state, second + 1))
  objects.last_instance = own.last_instance
  flights.load(own.flights or "")
  overlay.setting = own.overlay
  return own.claims
end

---@param state string|nil
---@return table[]|nil claims Nil if the script must not run.
---@return Message|nil complaint
function saves.read(state)
  if not state or state == "" then
    return {}, nil
  end
  local format =
    text.whole_number(string.match(text.ascii_start(state, 30), "^tts%-export state ([0-9]+)") or "")
  if format and format > FORMAT then
    unreadable = state
    return nil, engine.message("table.newer_save")
  end
  local ok, result = pcall(restore, state)
  if ok then
    return result, nil
  end
  engine.load("")
  return {}, engine.message("table.damaged_save")
end

return saves
