-- Steps that ask the players.
local agenda = require("engine.state.agenda")
local attachments = require("engine.cards.attachments")
local cards = require("engine.cards.cards")
local dice = require("engine.rules.dice")
local expression = require("engine.rules.expression")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local port = require("engine.port")
local prompts = require("engine.offers.prompts")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")
local text = require("support.text")
local threads = require("engine.state.threads")
local work = require("support.work")
local zones = require("engine.cards.zones")

local steps = agenda.steps

local MOST_NUMBER_BUTTONS = 10

local function asked(args, vars)
  return args.by == nil and vars.player or args.by
end

local function prompt_of(args)
  return messages.stored(args, "prompt")
end

local function ask(args, vars, choices, decline, words)
  for _, choice in ipairs(args.prices and choices or {}) do
    local price = args.prices[lists.index(args.from, choice.value)]
    choice.label = price and messages.new("offer.priced", { offer = choice.label, price = price })
      or choice.label
  end
  if args.optional and choices[1] then
    choices[#choices + 1] = { label = decline or messages.new("choice.none"), value = false }
  end
  words = words or prompt_of(args) or messages.new("question.choose")
  prompts.ask({ seats = { asked(args, vars) }, words = words, choices = choices, secret = args.secret })
end

---Adds a step that asks. If it is secret, its answer is held back, and can be changed meanwhile.
local function question(op, run)
  steps[op] = function(args, vars)
    if args.secret and not args.is_held then
      local again = { op = op, args = lists.with(args, { is_held = true }), vars = vars }
      agenda.add(op, again.args, vars)
      agenda.add("hold", { seat = asked(args, vars), again = again })
    else
      run(args, vars)
    end
  end
end

function steps.nothing_to_choose(args)
  prompts.ask({ seats = { args.by }, words = messages.new("question.nothing"), choices = {}, secret = true })
end

local function as_choice(value)
  return { label = type(value) == "number" and text.number(value) or value, value = value }
end

local function card_choices(args, chooser)
  local choices, unseen, is_listed = {}, {}, {}
  for _, card in ipairs(args.from) do
    work.spend(200)
    local at = port.find(card)
    -- An attached card is told from its copies by the slot of its host.
    local lies = zones.parse(at or "").rule.under and port.find(attachments.top(card)) or at
    local spot = zones.parse(lies or "")
    local slot = spot.slot and not spot.rule.piles and zones.slot_label(lies)
    local is_shown = at and (args.look or zones.shows(card, at, chooser))
    -- Copies that lie together are one choice.
    local key = is_shown and cards.id(card) .. "@" .. lies or slot and card
    if key and not is_listed[key] then
      local label = not is_shown and messages.new("choice.hidden_in_slot", { slot = slot })
        or slot and messages.new("choice.card_in_slot", { card = cards.name(card), slot = slot })
        or messages.named("card", cards.name(card))
      choices[#choices + 1] = { label = label, value = card, seen = is_shown and args.look or nil }
      is_listed[key] = true
    elseif at and not key then
      -- In a random order, or a card's place in the list would give it away.
      table.insert(unseen, dice.roll(#unseen + 1), card)
    end
  end
  for index, card in ipairs(unseen) do
    work.spend(40)
    choices[#choices + 1] = { label = messages.new("choice.hidden", { number = index }), value = card }
  end
  return choices
end

local function group_label(group, chooser)
  local hidden = lists.find(group, function(card)
    return not zones.shows(card, port.find(card), chooser)
  end)
  return hidden and messages.new("name.hidden_cards", { count = #group }) or cards.names(group)
end

---A group is no value for an answer, so its place in the list stands for it.
local function choose_group(args, vars)
  ask(
    args,
    vars,
    lists.map(args.from, function(group, index)
      local label = args.kind == "cards" and group_label(group, asked(args, vars)) or group
      return { label = messages.new("choice.group", { items = label }), value = index }
    end)
  )
  agenda.add("give_group", { from = args.from })
end

function steps.give_group(args)
  agenda.give(args.from[agenda.result()] or {})
end

local BLANKS = { text = "", number = 0 }

question("choose", function(args, vars)
  if args.kind == "card" then
    ask(args, vars, card_choices(args, asked(args, vars)))
  elseif args.kind == "cards" or args.kind == "players" then
    choose_group(args, vars)
  else
    ask(args, vars, lists.map(lists.distinct(args.from), as_choice))
    agenda.add("give_or", { blank = BLANKS[args.kind] or false })
  end
end)

function steps.give_or(args)
  agenda.give(agenda.result() or args.blank)
end

question("choose_card", function(args, vars)
  ask(args, vars, card_choices(args, asked(args, vars)))
end)

question("choose_cards", function(args, vars)
  local chosen = args.chosen or {}
  local rest = lists.without(args.from, chosen)
  local is_done = #chosen >= args.count or not rest[1] or not asked(args, vars)
  if is_done or (#chosen + #rest <= args.count and not args.optional) then
    if args.secret and not args.chosen then
      steps.nothing_to_choose({ by = asked(args, vars) })
    end
    agenda.give(is_done and chosen or args.from)
  else
    local prompt = prompt_of(args) or messages.new("question.card")
    local words =
      messages.new("question.one_of_several", { question = prompt, number = #chosen + 1, total = args.count })
    local choices = card_choices(lists.with(args, { from = rest }), asked(args, vars))
    ask(args, vars, choices, messages.new("choice.no_more"), words)
    agenda.add("choose_more", args, vars)
  end
end)

function steps.choose_more(args, vars)
  if agenda.result() then
    local chosen = lists.flatten({ args.chosen or {}, { agenda.result() } })
    agenda.add("choose_cards", lists.with(args, { chosen = chosen }), vars)
  else
    agenda.give(args.chosen or {})
  end
end

question("choose_player", function(args, vars)
  ask(args, vars, lists.map(args.from, as_choice), messages.new("choice.nobody"))
end)

---Each option is a text, which is also the result, or a text and the name of its steps.
function steps.choose_option(args, vars)
  local labels = lists.map(args.options, function(option)
    return type(option) == "table" and option[1] or option
  end)
  if args.secret then
    steps.choose(lists.with(args, { from = labels }), vars)
  else
    ask(args, vars, lists.map(labels, as_choice))
  end
  agenda.add("take_option", args, vars)
end

function steps.take_option(args, vars)
  local chosen = agenda.result() or ""
  if chosen ~= "" and not args.secret then
    threads.say(messages.new("action.option_chosen", { seat = asked(args, vars), option = chosen }))
  end
  for _, option in ipairs(args.options) do
    if type(option) == "table" and option[1] == chosen then
      agenda.add_rule(option[2], vars)
    end
  end
  agenda.give(chosen)
end

question("choose_number", function(args, vars)
  local least = args.min or 0
  local most = math.max(least, args.max)
  local typed = most - least >= MOST_NUMBER_BUTTONS
  local choices = {}
  for number = least, most, typed and most - least or 1 do
    choices[#choices + 1] = { label = text.number(number), value = number }
  end
  prompts.ask({
    seats = { asked(args, vars) },
    words = prompt_of(args) or messages.new("question.number"),
    choices = choices,
    typed = typed and "number" or nil,
    min = least,
    max = most,
    secret = args.secret,
  })
end)

question("type_text", function(args, vars)
  prompts.ask({
    seats = { asked(args, vars) },
    words = prompt_of(args),
    choices = {},
    typed = "text",
    secret = args.secret,
  })
end)

function steps.vote(args)
  local candidates = args.options or args.among
  local choices = lists.map(candidates, as_choice)
  local voters = lists.filter(args.by or seats.remaining(), seats.playing)
  local words = prompt_of(args)
  prompts.ask({ seats = voters, words = words, choices = choices, all = true, secret = args.secret })
  agenda.add("count_votes", { candidates = candidates, voters = voters, secret = args.secret })
end

function steps.count_votes(args)
  local ballot = {}
  for index, seat in ipairs(args.voters or {}) do
    ballot[seat] = agenda.result()[index]
  end
  store.set("ballot", ballot)
  local function votes(candidate)
    return #lists.filter(agenda.result(), function(vote)
      return vote == candidate
    end)
  end
  local tally = lists.map(args.candidates, function(candidate)
    return messages.new("vote.tally", { candidate = candidate, votes = votes(candidate) })
  end)
  local leaders = lists.best(args.candidates, votes)
  local winner = dice.pick(leaders)
  if winner and not args.secret then
    local code = leaders[2] and "vote.won_by_lot" or "vote.won"
    log.say(messages.new(code, { tally = tally, winner = winner }), true)
  end
  agenda.give(winner)
end

function expression.plain.vote(seat)
  return (store.get("ballot") or {})[seat] or false
end

function expression.plain.votes(candidate)
  return #lists.filter(seats.all(), function(seat)
    return candidate and expression.plain.vote(seat) == candidate
  end)
end

return { of_cards = card_choices }
