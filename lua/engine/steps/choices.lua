-- Steps that ask the players.
local agenda = require("engine.state.agenda")
local cards = require("engine.cards.cards")
local dice = require("engine.rules.dice")
local lists = require("support.lists")
local log = require("engine.state.log")
local port = require("engine.port")
local prompts = require("engine.offers.prompts")
local seats = require("engine.turns.seats")
local text = require("support.text")
local zones = require("engine.cards.zones")

local steps = agenda.steps

local MOST_NUMBER_BUTTONS = 10

local function asked(args, vars)
  return args.by == nil and vars.player or args.by
end

local function ask(args, vars, choices, decline)
  if args.optional and choices[1] then
    choices[#choices + 1] = { label = decline or "None", value = false }
  end
  prompts.ask({ seats = { asked(args, vars) }, words = args.prompt or "Choose", choices = choices })
end

local function as_choice(value)
  return { label = value, value = value }
end

local function card_choices(args, chooser)
  local seen, unseen = {}, {}
  for _, card in ipairs(args.from) do
    local at = port.find(card)
    local spot = zones.parse(at or "")
    local place = spot.slot and " (" .. zones.slot_label(at) .. ")" or ""
    if at and (args.look or zones.shows(card, at, chooser)) then
      seen[#seen + 1] = { label = cards.name(card) .. place, value = card, key = cards.id(card) .. "@" .. at }
      seen[#seen].seen = args.look or nil
    elseif at and spot.slot then
      seen[#seen + 1] = { label = "A hidden card" .. place, value = card, key = card }
    elseif at then
      -- In a random order, or a card's place in the list would give it away.
      table.insert(unseen, dice.roll(#unseen + 1), card)
    end
  end
  seen = lists.distinct(seen, function(choice)
    return choice.key
  end)
  return lists.flatten({
    lists.map(seen, function(choice)
      return { label = choice.label, value = choice.value, seen = choice.seen }
    end),
    lists.map(unseen, function(card, index)
      return { label = "Hidden card " .. text.number(index), value = card }
    end),
  })
end

function steps.choose_card(args, vars)
  ask(args, vars, card_choices(args, asked(args, vars)))
end

function steps.choose_cards(args, vars)
  local chosen = args.chosen or {}
  local rest = lists.without(args.from, chosen)
  if #chosen >= args.count or not rest[1] or not asked(args, vars) then
    agenda.give(chosen)
  elseif #chosen + #rest <= args.count and not args.optional then
    agenda.give(args.from)
  else
    local progress = " (" .. text.number(#chosen + 1) .. " of " .. text.number(args.count) .. ")"
    local one = lists.with(args, { from = rest, prompt = (args.prompt or "Choose a card") .. progress })
    ask(one, vars, card_choices(one, asked(args, vars)), "No more")
    agenda.add("choose_more", args, vars)
  end
end

function steps.choose_more(args, vars)
  if agenda.result() then
    local chosen = lists.flatten({ args.chosen or {}, { agenda.result() } })
    agenda.add("choose_cards", lists.with(args, { chosen = chosen }), vars)
  else
    agenda.give(args.chosen or {})
  end
end

function steps.choose_player(args, vars)
  ask(args, vars, lists.map(args.from, as_choice), "Nobody")
end

---Each option is a label, or a label and the name of its steps.
function steps.choose_option(args, vars)
  local choices = lists.map(args.options, function(option)
    return as_choice(type(option) == "table" and option[1] or option)
  end)
  ask(args, vars, choices)
  agenda.add("take_option", args, vars)
end

function steps.take_option(args, vars)
  local label = agenda.result() or ""
  if label ~= "" then
    log.say(asked(args, vars) .. " chooses: " .. label .. ".")
  end
  for _, option in ipairs(args.options) do
    if type(option) == "table" and option[1] == label then
      agenda.add_rule(option[2], vars)
    end
  end
  agenda.give(label)
end

function steps.choose_number(args, vars)
  local least = args.min or 0
  local most = math.max(least, args.max)
  local typed = most - least >= MOST_NUMBER_BUTTONS
  local choices = {}
  for number = least, most, typed and most - least or 1 do
    choices[#choices + 1] = { label = text.number(number), value = number }
  end
  prompts.ask({
    seats = { asked(args, vars) },
    words = args.prompt or "Choose a number",
    choices = choices,
    typed = typed and "number" or nil,
    min = least,
    max = most,
  })
end

function steps.type_text(args, vars)
  prompts.ask({ seats = { asked(args, vars) }, words = args.prompt, choices = {}, typed = "text" })
end

function steps.vote(args)
  local candidates = args.options or args.among
  local choices = lists.map(candidates, as_choice)
  prompts.ask({ seats = args.by or seats.all(), words = args.prompt, choices = choices, all = true })
  agenda.add("count_votes", { candidates = candidates })
end

function steps.count_votes(args)
  local function votes(candidate)
    return #lists.filter(agenda.result(), function(vote)
      return vote == candidate
    end)
  end
  local tally = lists.map(args.candidates, function(candidate)
    return candidate .. " " .. text.number(votes(candidate))
  end)
  local leaders = lists.best(args.candidates, votes)
  local winner = dice.pick(leaders)
  if winner then
    local how = leaders[2] and ", by lot." or "."
    log.say("Votes: " .. table.concat(tally, ", ") .. ". Chosen: " .. winner .. how, true)
  end
  agenda.give(winner)
end
