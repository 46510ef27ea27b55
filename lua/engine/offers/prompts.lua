-- Questions to players. While one is open, nothing else happens.
local agenda = require("engine.state.agenda")
local flow = require("engine.turns.flow")
local lists = require("support.lists")
local messages = require("engine.words.messages")
local replays = require("engine.state.replays")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")
local text = require("support.text")
local work = require("support.work")

local prompts = {}

---@class Prompt
---@field seats string[] Who must answer.
---@field words Message Once it is asked, read this and each label with `messages.stored`.
---@field choices {label: Message, value: any, seen: boolean|nil}[] `seen` shows a hidden card to the chooser.
---@field typed "text"|"number"|nil Whether an answer may be typed.
---@field min integer|nil
---@field max integer|nil
---@field anonymous boolean|nil Whether to keep secret who is being asked.
---@field once boolean|nil Whether it is asked afresh when its action is taken again.
---@field all boolean|nil Whether the result is every answer, in the order of `seats`, and not just the one.

---Queues a question. One that leaves no choice answers itself, and one put to nobody gives nothing.
---@param prompt Prompt
function prompts.ask(prompt)
  prompt.seats = lists.filter(prompt.seats, seats.playing)
  if prompt.seats[1] and (prompt.choices[2] or prompt.typed) then
    prompt.stamp = flow.new_stamp()
    for _, choice in ipairs(prompt.choices) do
      work.spend(25)
      messages.store(choice, "label")
    end
    agenda.add("ask", messages.store(prompt, "words"))
  elseif prompt.all then
    agenda.give(lists.map(prompt.seats, function()
      return prompt.choices[1] ~= nil and prompt.choices[1].value
    end))
  elseif prompt.seats[1] and prompt.choices[1] then
    agenda.give(prompt.choices[1].value)
  else
    agenda.give(prompt.min and 0 or prompt.typed and "" or false)
  end
end

---@return Prompt|nil
function prompts.open()
  local task = agenda.top()
  return task and task.op == "ask" and task.args or nil
end

local function key(prompt, seat)
  return "answer:" .. text.number(prompt.stamp) .. ":" .. seat
end

---@param prompt Prompt
---@return string[]
function prompts.unanswered(prompt)
  return lists.filter(prompt.seats, function(seat)
    return store.get(key(prompt, seat)) == nil
  end)
end

---@param seat string
---@param value any
function prompts.answer(seat, value)
  store.set(key(prompts.open(), seat), value)
  replays.remember(seat, value)
end

---The value of a typed answer, or nil and the reason that it won't do.
---@param typed string
---@return any value
---@return Message|nil refusal
function prompts.read(typed)
  local prompt = prompts.open()
  local number = text.whole_number(typed)
  if prompt.typed == "text" then
    return typed ~= "" and typed or nil, messages.new("refusal.type_text")
  elseif number and number >= prompt.min and number <= prompt.max then
    return number, nil
  end
  return nil, messages.new("refusal.type_number", { least = prompt.min, most = prompt.max })
end

---Answers for everyone who has not: voters abstain, and others decline or take the first choice.
function prompts.skip()
  local prompt = prompts.open()
  local declined = lists.find(prompt.choices, function(choice)
    return choice.value == false
  end)
  local choice = declined or prompt.choices[1] or { value = "" }
  for _, seat in ipairs(prompts.unanswered(prompt)) do
    prompts.answer(seat, not prompt.all and choice.value)
  end
end

---In an action that is taken again, earlier answers stand while they are still among the choices.
local function recall_answers(prompt)
  local function fits(answer)
    local offered = prompt.typed
      or lists.find(prompt.choices, function(choice)
        return choice.value == answer.value
      end)
    return offered and lists.index(prompts.unanswered(prompt), answer.seat)
  end
  local answer = not prompt.once and replays.recall(fits)
  while answer do
    store.set(key(prompt, answer.seat), answer.value)
    answer = replays.recall(fits)
  end
end

function agenda.steps.ask(prompt)
  recall_answers(prompt)
  if prompts.unanswered(prompt)[1] then
    return agenda.WAIT
  end
  local answers = lists.map(prompt.seats, function(seat)
    local answer = store.get(key(prompt, seat))
    store.set(key(prompt, seat), nil)
    return answer
  end)
  agenda.give(prompt.all and answers or answers[1])
  return nil
end

return prompts
