-- Enforcement: what becomes of a command that breaks a rule.
local events = require("engine.rules.events")
local flow = require("engine.turns.flow")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local options = require("engine.turns.options")
local store = require("engine.state.store")

---Refuses or lets pass, as the mode says, and keeps a refused command for the host to allow.
---@param command Command
---@param refusal Message|nil
---@param label Message Public words for the command.
---@return boolean # Whether to go ahead.
return function(command, refusal, label)
  local mode = (command.allowed or not refusal) and "off" or options.mode()
  if mode == "strict" then
    log.tell(command.by, refusal)
    local attempt = messages.for_rules(messages.new("attempt.by", { seat = command.seat, attempt = label }))
    local refused = { command = command, label = attempt, stamp = store.get("stamp") }
    store.set("~refused", messages.store(refused, "label"))
  elseif mode == "warn" then
    log.tell(command.by, refusal)
    log.say(messages.new("action.against_rules", { seat = command.seat, attempt = label }), true)
  end
  if (mode == "warn" or mode == "honour") and flow.stage() == "playing" then
    events.emit("violation", { player = command.seat, text = messages.for_rules(label) }, {})
  end
  return mode ~= "strict"
end
