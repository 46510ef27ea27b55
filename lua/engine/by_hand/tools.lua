-- Tools, for what a card's text asks and no move of a card can do. A tool asks its questions, each of which
-- can be cancelled, and only then changes anything.
local agenda = require("engine.state.agenda")
local card_choices = require("engine.steps.choices").of_cards
local cards = require("engine.cards.cards")
local events = require("engine.rules.events")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local moves = require("engine.cards.moves")
local open_cards = require("engine.by_hand.open_cards")
local port = require("engine.port")
local prompts = require("engine.offers.prompts")
local seats = require("engine.turns.seats")
local text = require("support.text")
local tidy_up = require("engine.offers.actions").tidy_up
local zones = require("engine.cards.zones")

local tools = {}

---@class ToolChoice
---@field label Message
---@field value any A card, a player, a word or a number.
---@field gives any The answer, if that is not `value`.
---@field seen boolean|nil

---@class ToolQuestion
---@field name string The variable that gets the answer. If that is set already, it is not asked.
---@field words Message
---@field choices (fun(vars: table): ToolChoice[])|nil
---@field typed "number"|"text"|nil
---@field least integer|nil
---@field when (fun(vars: table): any)|nil
---@field always_asked boolean|nil Whether it is asked even if it has one choice, so that it can be cancelled.
---@field unlogged boolean|nil

---@class Tool
---@field name string
---@field label Message
---@field group Message|nil Nil if only the engine starts it.
---@field only (fun(vars: table): any)|nil
---@field questions ToolQuestion[]
---@field run fun(vars: table)
---@field quiet boolean|nil Whether it writes its own line in the log.
---@field cards (fun(vars: table): string[])|nil The cards that it can be used on from their own menu.

---@type Tool[]
local all = {}
local by_name = {}

local LARGEST = 9999
local USUAL_NUMBERS = { 1, 2, 3, 4, 5, 10 }

---@param tool Tool
function tools.add(tool)
  all[#all + 1] = tool
  by_name[tool.name] = tool
end

---@return Message[]
function tools.groups()
  local groups = lists.map(all, function(tool)
    return tool.group
  end)
  return lists.distinct(groups, function(group)
    return type(group) == "table" and group.code or group
  end)
end

---@param values (string|integer)[]
---@return ToolChoice[]
function tools.plain(values)
  return lists.map(lists.distinct(values), function(value)
    return { label = type(value) == "number" and text.number(value) or value, value = value }
  end)
end

---The same choices, each of which gives a list of one.
local function singly(choices)
  return lists.map(choices, function(choice)
    return lists.with(choice, { gives = { choice.value } })
  end)
end

---One player, or with `several` also all of them, or all but the one who is asked. The answer is a list.
---@param players string[]
---@param asked string
---@param several boolean|nil
---@return ToolChoice[]
function tools.players(players, asked, several)
  local choices, others = singly(tools.plain(players)), lists.without(players, { asked })
  if several and others[2] and #others < #players then
    choices[#choices + 1] = { label = messages.new("by_hand.others"), gives = others }
  end
  choices[#choices + 1] = several and players[2] and { label = messages.new("by_hand.all"), gives = players }
    or nil
  return choices
end

local function owner(card)
  return zones.parse(port.find(card) or "").seat
end

---The same for cards. The groups are each player's, the other players', and all.
---@param listed string[]
---@param asked string
---@param several boolean|nil
---@param look boolean|nil Whether hidden cards are shown.
---@return ToolChoice[]
function tools.cards(listed, asked, several, look)
  local choices = singly(card_choices({ from = listed, look = look }, asked))
  local function add_group(label, wanted)
    local group = lists.filter(listed, wanted)
    choices[#choices + 1] = group[2] and #group < #listed and { label = label, gives = group } or nil
  end
  if several and listed[2] then
    local owners = lists.distinct(lists.map(listed, owner))
    for _, seat in ipairs(owners) do
      add_group(messages.new("by_hand.all_of", { seat = seat }), function(card)
        return owner(card) == seat
      end)
    end
    add_group(messages.new("by_hand.all_of_others"), function(card)
      return lists.without(owners, { asked })[2] and (owner(card) or asked) ~= asked
    end)
    choices[#choices + 1] = { label = messages.new("by_hand.all"), gives = listed }
  end
  return choices
end

local function ask(seat, words, choices, question)
  local shown = lists.map(choices, function(choice, index)
    return { label = choice.label, value = choice.value or "#" .. text.number(index), seen = choice.seen }
  end)
  shown[#shown + 1] = { label = messages.new("choice.cancel"), value = false }
  local is_number = question.typed == "number"
  prompts.ask({
    seats = { seat },
    words = words,
    choices = shown,
    typed = question.typed,
    min = is_number and (question.least or -LARGEST) or nil,
    max = is_number and LARGEST or nil,
    once = true,
  })
end

---The answer as everyone may read it.
local function public_words(answer, label)
  local first = type(answer) == "table" and answer[1] or answer
  if type(first) ~= "string" or cards.id(first) == "" or not port.find(first) then
    return messages.for_state(type(answer) == "table" and seats.playing(first) and answer or label)
  end
  return messages.for_state(moves.describe(lists.map(first == answer and { first } or answer, function(card)
    return { card = card, from = port.find(card), to = port.find(card) }
  end)))
end

local function go_on(args, vars, question, answer, label)
  local said =
    lists.flatten({ args.said or {}, { not question.unlogged and public_words(answer, label) or nil } })
  agenda.add(
    "tool",
    { tool = args.tool, at = args.at + 1, said = said },
    lists.with(vars, { [question.name] = answer })
  )
end

---What follows anything that is done by hand.
function tools.tidy_up()
  events.emit("moved", {}, {})
  tidy_up()
end

local function run(tool, said, vars)
  if not tool.quiet then
    local seat, label = vars.player, tool.label
    open_cards.say(
      vars,
      said[1] and messages.new("by_hand.tool_with", { seat = seat, tool = label, answers = said })
        or messages.new("by_hand.tool", { seat = seat, tool = label })
    )
  end
  tool.run(vars)
  tools.tidy_up()
end

local function answer_of(choice)
  return choice.gives or choice.value
end

---Asks a tool's question number `at`, or runs it. An update may have removed the tool.
function agenda.steps.tool(args, vars)
  local tool = by_name[args.tool]
  local question = tool and tool.questions[args.at]
  if not tool then
    log.say(messages.new("trouble.rule_gone"))
  elseif not question then
    run(tool, args.said or {}, vars)
  elseif vars[question.name] ~= nil then
    go_on(args, vars, question, vars[question.name], "")
  elseif question.when and not question.when(vars) then
    agenda.add("tool", lists.with(args, { at = args.at + 1 }), vars)
  else
    local choices = question.choices and question.choices(vars)
      or tools.plain(question.typed == "number" and USUAL_NUMBERS or {})
    if question.typed or choices[2] or question.always_asked and choices[1] then
      ask(
        vars.player,
        messages.new("by_hand.question", { tool = tool.label, question = question.words }),
        choices,
        question
      )
      local answers = lists.map(choices, function(choice)
        return { value = choice.value, gives = choice.gives, label = messages.for_state(choice.label) }
      end)
      agenda.add("tool_answer", lists.with(args, { answers = answers }), vars)
    elseif choices[1] then
      go_on(args, vars, question, answer_of(choices[1]), choices[1].label)
    else
      log.tell(vars.player, messages.new("question.nothing"))
    end
  end
end

function agenda.steps.tool_answer(args, vars)
  local question, given = (by_name[args.tool] or { questions = {} }).questions[args.at], agenda.result()
  if not (question and given) then
    return
  end
  local chosen = lists.filter(args.answers, function(choice, index)
    return (choice.value or "#" .. text.number(index)) == given
  end)[1]
  -- It may have been typed, or be another copy of a card that was offered.
  local is_list = not question.typed and type(args.answers[1].gives) == "table"
  chosen = chosen or { label = given, gives = is_list and { given } or given }
  go_on(args, vars, question, answer_of(chosen), chosen.label)
end

---@param name string
---@param vars table
function tools.start(name, vars)
  agenda.add("tool", { tool = name, at = 1 }, vars)
end

---Asks which of some tools to use.
---@param words Message
---@param wanted fun(tool: Tool): any
---@param vars table
function tools.offer(words, wanted, vars)
  local choices = lists.map(all, function(tool)
    return wanted(tool) and (not tool.only or tool.only(vars)) and { label = tool.label, value = tool.name }
      or nil
  end)
  if choices[1] then
    ask(vars.player, words, choices, {})
    agenda.add("tool_chosen", nil, vars)
  else
    log.tell(vars.player, messages.new("question.nothing"))
  end
end

function agenda.steps.tool_chosen(_, vars)
  if agenda.result() then
    tools.start(agenda.result(), vars)
  end
end

return tools
