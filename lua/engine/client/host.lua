-- The commands that only the host, or a promoted player, may give.
local agenda = require("engine.state.agenda")
local bots = require("engine.turns.bots")
local commands = require("engine.client.commands")
local flow = require("engine.turns.flow")
local history = require("engine.state.history")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local offers = require("engine.offers.offers")
local options = require("engine.turns.options")
local program = require("engine.rules.program")
local prompts = require("engine.offers.prompts")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")

---@type table<string, fun(command: Command): any>
local host = {}

function host.option(command)
  if flow.stage() == "lobby" then
    options.turn(command.option, command.step)
    local label = program.option[command.option].label
    log.say(messages.new("host.option", { option = label, value = options.shown(command.option) }))
  end
end

function host.mode(command)
  options.next_mode()
  log.say(messages.new("host.mode", { by = command.by, mode = options.mode_label() }), true)
end

---Runs the last refused command after all. With no `by`, a rule has overruled it on the table's behalf.
function host.allow(command)
  local refused = options.refused()
  if not refused then
    if command.by then
      log.tell(command.by, messages.new("refusal.nothing_refused"))
    end
    return
  end
  log.say(
    command.by
        and messages.new("host.overrules", { by = command.by, attempt = messages.stored(refused, "label") })
      or messages.new("host.table_overrules", { attempt = messages.stored(refused, "label") }),
    true
  )
  store.set("~refused", nil)
  local again = lists.with(refused.command, { allowed = true, seated = command.seated })
  commands[again.name](again)
end

---Answers the open question, or ends the phase, for everyone whom the game is waiting for.
function host.skip(command)
  local awaited = offers.awaited()
  if not awaited[1] then
    log.tell(command.by, messages.new("refusal.nobody_to_skip"))
    return
  end
  if not (prompts.open() or {}).aside then
    history.mark(command.by, messages.new("undo.skip"))
  end
  flow.attended()
  log.say(messages.new("host.skips", { by = command.by, who = offers.awaited_names() }), true)
  if prompts.open() then
    prompts.skip()
  else
    agenda.add("end_phase")
  end
end

---Gives the `target` seat to a bot, or without `on` takes it back. `seats` and `seated` are as for "start".
function host.bot(command)
  local seat = command.target
  if (bots.giver(seat) ~= nil) == (command.on == true) then
    return
  elseif not command.on then
    bots.set(seat, nil)
    log.say(messages.new("host.removes_bot", { by = command.by, colour = seat }))
  elseif not lists.index(flow.stage() == "lobby" and command.seats or seats.all(), seat) then
    log.tell(command.by, messages.new("refusal.seat_not_playing"))
  elseif lists.index(command.seated, seat) then
    log.tell(command.by, messages.new("refusal.seat_taken"))
  else
    log.say(messages.new("host.adds_bot", { by = command.by, colour = seat }))
    bots.set(seat, command.by)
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
  log.say(messages.new("host.new_game", { by = command.by }), true)
  agenda.add("gather")
end

return host
