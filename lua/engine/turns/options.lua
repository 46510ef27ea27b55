-- What the host has chosen: the game's options, and how strictly its rules are enforced.
local lists = require("support.lists")
local memo = require("support.memo")
local messages = require("engine.words.messages")
local program = require("engine.rules.program")
local store = require("engine.state.store")
local text = require("support.text")

local options = {}

local NEXT_MODE = { strict = "warn", warn = "off", off = "strict", honour = "strict" }

---@return "strict"|"warn"|"off"|"honour"
function options.mode()
  return store.get("mode") or store.get("~mode") or program.enforcement
end

local MODE_LABELS = { strict = "mode.strict", warn = "mode.warn", off = "mode.off", honour = "mode.honour" }

---@return Message
function options.mode_label()
  local mode = options.mode()
  return MODE_LABELS[mode] and messages.new(MODE_LABELS[mode]) or mode
end

---For this game only, whereas the host's choice lasts.
---@param mode string
function options.enforce(mode)
  store.set("mode", mode)
end

---The command that was last refused, while its phase lasts.
---@return {command: Command, label: string}|nil
function options.refused()
  local refused = store.get("~refused")
  return refused and refused.stamp == store.get("stamp") and refused or nil
end

function options.next_mode()
  store.set("~mode", NEXT_MODE[options.mode()])
  store.set("mode", nil)
end

local KEYS = memo(function(name)
  return "~option:" .. name
end)

---@param name string
---@return any
function options.get(name)
  local value, default = store.get(KEYS[name]), program.option[name].default
  if type(value) == type(default) then
    return value
  end
  return default
end

---@param name string
---@return Message
function options.shown(name)
  local value = options.get(name)
  if type(value) == "boolean" then
    return messages.new(value and "word.on" or "word.off")
  end
  return type(value) == "number" and text.number(value) or value
end

---Moves an option on to its next or previous value.
---@param name string
---@param step integer
function options.turn(name, step)
  local option, value = program.option[name], options.get(name)
  if option.kind == "number" then
    value = math.max(option.min, math.min(option.max, value + step))
  elseif option.kind == "text" then
    value = option.choices[((lists.index(option.choices, value) or 1) - 1 + step) % #option.choices + 1]
  else
    value = not value
  end
  store.set("~option:" .. name, value)
end

---@return Message|nil refusal
function options.conflict()
  for _, option in ipairs(program.options) do
    local other = options.get(option.name) == true
      and lists.find(option.conflicts or {}, function(name)
        return options.get(name) == true
      end)
    if other then
      return messages.new(
        "refusal.options_conflict",
        { option = option.label, other = program.option[other].label }
      )
    end
  end
  return nil
end

return options
