-- The work still to do, as a stack of plain data, so that a game can be saved between any two steps.
local faults = require("engine.state.faults")
local history = require("engine.state.history")
local log = require("engine.state.log")
local memo = require("support.memo")
local messages = require("engine.words.messages")
local store = require("engine.state.store")
local text = require("support.text")
local work = require("support.work")

local agenda = {}

---@class Task
---@field op string
---@field args table
---@field vars table The rule's variables, such as `player` and `card`.

---What carries out each op. One that returns `agenda.WAIT` stays on top until a player has acted.
---@type table<string, fun(args: table, vars: table): any>
agenda.steps = {}
local WAIT = "wait"
agenda.WAIT = WAIT
---The ops that carry the game from phase to phase, which even a runaway rule must not take with it.
agenda.essential = {}

local MOST_STEPS_AT_ONCE = 20000
local NONE = {}
local WAITING = { ask = true, join = true }

-- The tasks that are not in the store yet, up to `last`. Those after `held` are what the running step has
-- queued, in order. The others are the top of the stack, which only `take_steps` keeps here. The running
-- step's own task is then the one at `held`.
local ops, arguments, variables, lines = {}, {}, {}, {}
local held, last = 0, 0
local steps_at_once = 0
-- The line of the game's own Lua that queued a task. It is not saved, since an update can move the line.
---@type table<Task, integer>
local queued_by = {}

local KEYS = memo(function(height)
  return "task:" .. text.number(height)
end)

---Makes the store as it would be if no task had been held: they are committed, and the running one is off.
local function stack_held()
  local top = store.get("tasks") or 0
  for index = 1, store.is_final and held - 1 or held do
    local task = { op = ops[index], args = arguments[index], vars = variables[index] }
    store.set_committed(KEYS[top + index], task)
  end
  store.set_committed("tasks", top + held)
  store.set(KEYS[top + held], nil)
  store.set("tasks", top + held - 1)
  for index = 1, last - held do
    local old = index + held
    ops[index], arguments[index], variables[index] = ops[old], arguments[old], variables[old]
  end
  held, last = 0, last - held
end

---Call it before looking at the stack in the store.
local function height()
  if held > 0 then
    stack_held()
  end
  return store.get("tasks") or 0
end

---@return Task|nil
function agenda.top()
  local at = held == 0 and store.get("tasks") or height()
  return store.get(KEYS[at])
end

---@return Task
---@param at integer|nil The height, if that is known.
local function pop(at)
  at = at or height()
  local key = KEYS[at]
  local task = store.get(key)
  store.set(key, nil)
  store.set("tasks", at - 1)
  return task
end

agenda.drop_top = pop

---The highest task with one of these ops, within the rule that is running.
---@param wanted table<string, boolean>
---@return Task|nil
function agenda.nearest(wanted)
  for at = height(), 1, -1 do
    work.spend(40)
    local task = store.get(KEYS[at])
    if wanted[task.op] or agenda.essential[task.op] then
      return wanted[task.op] and task or nil
    end
  end
  return nil
end

---Takes off the nearest task of this op, if there is one, and all above it.
---@param op string
---@return Task[] # From the top.
function agenda.take_through(op)
  local lowest, taken = agenda.nearest({ [op] = true }), {}
  while lowest and taken[#taken] ~= lowest do
    taken[#taken + 1] = agenda.top()
    pop()
  end
  return taken
end

---Queues a step. Those queued by one step run next, in the order given.
---@param op string
---@param args table|nil
---@param vars table|nil
---@param line integer|nil The line of the game's own Lua that asks for it, in case it fails.
function agenda.add(op, args, vars, line)
  work.spend(30)
  local at = last + 1
  last, ops[at], arguments[at], variables[at], lines[at] = at, op, args, vars, line or false
end

---Queues a compiled list of steps, by its name.
---@param rule string|nil
---@param vars table
function agenda.add_rule(rule, vars)
  if rule then
    agenda.add("rule", { rule = rule, at = 1 }, vars)
  end
end

---Gives the result of the running step, once all that it has queued so far is done.
---@param value any
function agenda.give(value)
  if last == held then
    store.set("result", value)
  else
    agenda.add("give", { value = value })
  end
end

function agenda.steps.give(args)
  agenda.give(args.value)
end

---@return any
function agenda.result()
  return store.get("result") or false
end

function agenda.clear()
  while height() > 0 do
    pop()
  end
  last, queued_by = 0, {}
end

---Says that the game has moved on, and so is not stuck in a loop.
function agenda.progress()
  steps_at_once = 0
end

local function stack_queued()
  if held > 0 then
    stack_held()
  end
  local top = store.get("tasks") or 0
  for index = last, 1, -1 do
    local task = { op = ops[index], args = arguments[index], vars = variables[index] }
    if lines[index] then
      queued_by[task] = lines[index]
    end
    top = top + 1
    store.set(KEYS[top], task)
  end
  store.set("tasks", top)
  last = 0
end

local function run_and_commit(change, argument)
  local outcome = change(argument)
  if last > 0 then
    stack_queued()
  end
  history.record()
  store.commit()
  return outcome
end

local function abandon()
  height() -- Stores the held tasks first, so that the rollback keeps them.
  last = 0
  store.rollback()
  history.abandon()
  log.discard()
end

---Runs `change` so that all of it happens, or none.
---@param change fun(argument: any): any
---@param argument any
---@return boolean ok
---@return any result
function agenda.attempt(change, argument)
  if store.is_final then
    local outcome = run_and_commit(change, argument)
    log.deliver()
    return true, outcome
  end
  work.spend(250)
  faults.line = nil
  local ok, result = pcall(run_and_commit, change, argument)
  local failure = not ok and faults.with_line(result)
  faults.line = nil
  if failure then
    abandon()
    faults.report(failure)
  else
    log.deliver()
  end
  return ok, result
end

local function take_step(at)
  local task = pop(at)
  local op, line = task.op, queued_by[task]
  local step = agenda.steps[op]
  faults.line = line
  if line then
    queued_by[task] = nil
  end
  if not step then
    log.say(messages.new("trouble.step_gone", { step = op }))
  elseif step(task.args or NONE, task.vars or NONE) == WAIT then
    agenda.add(op, task.args, task.vars)
    return WAIT
  end
  faults.last_rule = faults.line or op == "rule" and task.args.rule or faults.last_rule
  return nil
end

---Runs `change`, and the steps that follow while `goes_on` says so, and then takes it all back. An error only
---ends it. Whatever the running step has done so far is taken back too.
---@param change fun()
---@param goes_on fun(): boolean
function agenda.rehearse(change, goes_on)
  pcall(function()
    change()
    stack_queued()
    while height() > 0 and goes_on() do
      work.spend(250)
      take_step()
      stack_queued()
    end
  end)
  faults.line = nil
  abandon()
end

local function stop_runaway()
  local rule = faults.last_rule
  while height() > 0 and not agenda.essential[agenda.top().op] do
    -- A loop is to blame, and not whatever it last set off.
    rule = queued_by[agenda.top()] or (agenda.top().args or NONE).steps or rule
    pop()
  end
  log.stopped(messages.new("trouble.rule_repeats"), rule)
  agenda.progress()
  return nil
end

local function skip_step()
  pop()
  return nil
end

---Commits a step whose tasks stay held, and checks and journals them as if they were stored.
local function commit_held()
  for index = held + 1, store.needs_check and last or 0 do
    store.check_task(arguments[index], variables[index])
  end
  -- The first takes the place of the running task, which the journal has.
  for index = held > 0 and held + 1 or 1, held > 0 and last - 1 or last do
    history.reserve(KEYS[(store.get("tasks") or 0) + index])
  end
  history.record()
  store.commit()
  log.deliver()
end

---Makes what has been queued the top of the stack, with the first uppermost, in place of the running task.
local function hold_queued()
  local low, high = held > 0 and held or 1, last
  last = held > 0 and last - 1 or last
  held = last
  while low < high do
    ops[low], ops[high] = ops[high], ops[low]
    arguments[low], arguments[high] = arguments[high], arguments[low]
    variables[low], variables[high] = variables[high], variables[low]
    low, high = low + 1, high - 1
  end
end

---As `take_step` again and again, but a task is stored only if something looks at the stack.
local function take_steps()
  local steps, is_final = agenda.steps, store.is_final
  while true do
    local op, args, vars = ops[held], arguments[held], variables[held]
    if not op then
      local task = pop()
      op, args, vars, queued_by[task] = task.op, task.args, task.vars, nil
    end
    if steps[op](args or NONE, vars or NONE) == WAIT then
      agenda.add(op, args, vars)
      return WAIT
    elseif steps_at_once >= MOST_STEPS_AT_ONCE or last <= 1 and last == held and store.get("tasks") == 0 then
      return nil
    elseif not is_final then
      commit_held()
    end
    hold_queued()
    steps_at_once = steps_at_once + 1
  end
end

local take = take_step

---For bots alone, since a rule that goes wrong is no longer named.
function agenda.hurry()
  take = take_steps
  history.hurry(height)
end

---Works until a player is needed, or nothing is left.
function agenda.run()
  local at = height()
  while at > 0 do
    steps_at_once = steps_at_once + 1
    local ok, outcome = agenda.attempt(steps_at_once > MOST_STEPS_AT_ONCE and stop_runaway or take, at)
    if not ok then
      agenda.attempt(skip_step)
    elseif outcome == WAIT then
      break
    end
    at = height()
  end
  agenda.progress()
end

---Carries on after an error that no `pcall` could catch, without the step that it broke.
function agenda.recover()
  abandon()
  if height() > 0 and not agenda.essential[agenda.top().op] and not WAITING[agenda.top().op] then
    agenda.attempt(skip_step)
  end
  agenda.run()
end

return agenda
