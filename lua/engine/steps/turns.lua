-- Steps that change who plays, for how long, and whether the game goes on.
local agenda = require("engine.state.agenda")
local clock = require("engine.turns.clock")
local ending = require("engine.turns.ending")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local options = require("engine.turns.options")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")

local steps = agenda.steps

function steps.skip(args)
  if args.player then
    seats.skip(args.player, args.quiet)
  end
end

function steps.extra_turn(args)
  if args.player then
    seats.grant_turn(args.player)
    log.say(messages.new("turn.extra", { seat = args.player }))
  end
end

function steps.next_turn(args)
  if args.player then
    store.set("upcoming", args.player)
  end
end

function steps.reverse()
  store.set("reversed", not store.get("reversed"))
  log.say(messages.new(store.get("reversed") and "turn.anticlockwise" or "turn.clockwise"))
end

function steps.end_game(args)
  ending.finish(args.winner or {})
end

function steps.start_timer(args, vars)
  clock.start(args.seconds, { op = "trigger", args = { rule = args.steps }, vars = vars })
end

function steps.stop_timer()
  clock.stop()
end

function steps.enforce(args)
  options.enforce(args.mode)
end

---The refused action runs once the one under way is done.
function steps.overrule()
  store.set("overruled", options.refused() ~= nil or nil)
end
