-- Steps for counters and chance.
local agenda = require("engine.state.agenda")
local counters = require("engine.rules.counters")
local dice = require("engine.rules.dice")
local log = require("engine.state.log")
local text = require("support.text")

local steps = agenda.steps

function steps.add(args, vars)
  local name, owner = args.counter.name, args.counter.owner
  counters.change(name, owner, counters.get(name, owner) + (args.amount or 1), vars)
end

function steps.set(args, vars)
  counters.change(args.counter.name, args.counter.owner, args.value, vars)
end

function steps.roll(args, vars)
  local sides = args.sides or 6
  local pips = dice.roll(sides)
  log.say(
    (vars.player or "The game") .. " rolls " .. text.number(pips) .. " on a d" .. text.number(sides) .. "."
  )
  agenda.give(pips)
end

function steps.flip_coin(_, vars)
  local heads = dice.roll(2) == 1
  log.say((vars.player or "The game") .. " flips " .. (heads and "heads." or "tails."))
  agenda.give(heads)
end

function steps.pick_random(args)
  agenda.give(dice.pick(args.from))
end
