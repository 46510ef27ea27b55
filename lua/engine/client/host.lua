-- The commands that only the host, or a promoted player, may give.
local agenda = require("engine.state.agenda")
local commands = require("engine.client.commands")
local flow = require("engine.turns.flow")
local history = require("engine.state.history")
local lists = require("support.lists")
local log = require("engine.state.log")
local offers = require("engine.offers.offers")
local options = require("engine.turns.options")
local program = require("engine.rules.program")
local prompts = require("engine.offers.prompts")
local store = require("engine.state.store")

---@type table<string, fun(command: Command): any>
local host = {}

function host.option(command)
  if flow.stage() == "lobby" then
    options.turn(command.option, command.step)
    log.say(program.option[command.option].label .. ": " .. options.shown(command.option) .. ".")
  end
end

function host.mode(command)
  options.next_mode()
  log.say(command.by .. " sets enforcement to " .. options.mode() .. ".", true)
end

---Runs the last refused command after all.
function host.allow(command)
  local refused = options.refused()
  if not refused then
    log.tell(command.by, "Nothing has been refused.")
    return
  end
  log.say(command.by .. " overrules the refusal of " .. refused.label .. ".", true)
  store.set("~refused", nil)
  local again = lists.with(refused.command, { allowed = true, seated = command.seated })
  commands[again.name](again)
end

---Answers the open question, or ends the phase, for everyone whom the game is waiting for.
function host.skip(command)
  local awaited = offers.awaited()
  if not awaited[1] then
    log.tell(command.by, "The game is not waiting for anyone.")
    return
  end
  history.mark(command.by, "skip")
  flow.attended()
  log.say(command.by .. " skips " .. offers.awaited_words() .. ".", true)
  if prompts.open() then
    prompts.skip()
  else
    agenda.add("end_phase")
  end
end

function host.new_game(command)
  history.clear()
  if store.get("packs") then
    agenda.add("remove_packs")
  end
  for _, key in ipairs(store.keys()) do
    if string.sub(key, 1, 1) ~= "~" then
      store.set(key, nil)
    end
  end
  store.set("~refused", nil)
  log.say(command.by .. " clears the table for a new game.", true)
  agenda.add("gather")
end

return host
