-- The engine as a table or a bot sees it: load, give commands, and save.
local agenda = require("engine.state.agenda")
local commands = require("engine.client.commands")
local faults = require("engine.state.faults")
local host = require("engine.client.host")
local log = require("engine.state.log")
local offers = require("engine.offers.offers")
local store = require("engine.state.store")

require("engine.cards.definitions")
require("engine.steps.cards")
require("engine.steps.choices")
require("engine.steps.control")
require("engine.steps.dice")
require("engine.steps.marks")
require("engine.steps.numbers")
require("engine.steps.turns")
require("engine.api.boards")
require("engine.boards.piece_drags")
for _, name in ipairs(require("data.scripts")) do
  faults.call_at(faults.first_line(name), require, name)
end

local engine = {}

engine.load = store.load
engine.save = store.save
---Finishes whatever was under way.
engine.run = agenda.run

---Carries out a command, and all that follows from it.
---@param command Command
---@return any
function engine.obey(command)
  local ok, outcome = agenda.attempt(function()
    if host[command.name] and not command.admin then
      log.tell(command.by, "Only the host can do that.")
      return nil
    end
    local result = (host[command.name] or commands[command.name])(command)
    return result
  end)
  agenda.run()
  if store.get("overruled") and offers.open() then
    agenda.attempt(function()
      store.set("overruled", nil)
      host.allow({ by = "The table" })
      return nil
    end)
    agenda.run()
  end
  return ok and outcome or nil
end

return engine
