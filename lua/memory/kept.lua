-- Keeps what a game of bots has worked out, such as an action's offers, until something that it read changes.
-- A write marks its readers at once, so asking for a result, which is far more frequent, checks nothing.
local memo = require("support.memo")

local kept = {}

---@class KeptResult
---@field value any
---@field key string What other results read it by. A text is far quicker to look up than a table.
---@field fresh_in integer|false The present `kept.era`, unless something that it read has changed.
---@field is_intact boolean Whether `value` is whole, and may be used again.
---@field run integer Numbers its latest working out.
---@field reads table<any, integer> The run in which it last read each key.

kept.era = 1

---Changes only while none of a game's Lua is running, so that Lua holds nothing from an earlier task.
kept.task = 1

---The result that is being worked out.
---@type KeptResult|false
kept.reader = false

---Who has read each key since it last changed. A key is one of the store's, a zone, a card or a result's.
---@type table<any, KeptResult[]>
local readers = {}
kept.readers = readers

local runs, made = 0, 0

---Whether there has been any result. Until then, nobody need tell of a change.
kept.is_used = false

---@return KeptResult
function kept.new()
  kept.is_used, made = true, made + 1
  return { key = "kept:" .. made, fresh_in = false, is_intact = false, run = 0, reads = {} }
end

---Notes a read. Call it only if there is a `kept.reader`.
---@param key any
function kept.read(key)
  local reader = kept.reader
  local reads = reader.reads
  if not reads[key] then
    local all = readers[key]
    if all then
      all[#all + 1] = reader
    else
      readers[key] = { reader }
    end
  end
  reads[key] = reader.run
end

---Has all that read a key worked out again.
---@param key any
local function changed(key)
  local all = readers[key]
  for index = all and #all or 0, 1, -1 do
    local reader = all[index]
    local is_needed = reader.fresh_in and reader.reads[key] == reader.run
    all[index], reader.reads[key] = nil, nil
    if is_needed then
      reader.fresh_in = false
      changed(reader.key)
    end
  end
end
kept.changed = changed

---Has everything worked out again.
function kept.forget()
  kept.era, kept.reader = kept.era + 1, false
end

---Begins to work out a result, perhaps within another.
---@param result KeptResult
---@return KeptResult|false outer For `kept.finish`.
function kept.begin(result)
  if result.fresh_in then
    changed(result.key)
  end
  local outer = kept.reader
  runs = runs + 1
  kept.reader, result.run, result.fresh_in, result.is_intact = result, runs, kept.era, false
  return outer
end

---@param result KeptResult
---@param outer KeptResult|false
function kept.finish(result, outer)
  -- After an error within it, some of its reads were noted for another.
  result.fresh_in = kept.reader == result and result.fresh_in
  kept.reader = outer
  if outer then
    kept.read(result.key)
    outer.fresh_in = result.fresh_in and outer.fresh_in
  end
end

---Gives `work_out(first, second)`. None of a game's Lua may be running.
---@generic T
---@param results table<any, KeptResult> Where to keep it.
---@param work_out fun(first: any, second: any): T
---@param first any The value must not depend on it, unless it is the same for each use of `second`.
---@param second any Its key there.
---@return T
function kept.keep(results, work_out, first, second)
  local result = results[second]
  if not result then
    result = kept.new()
    results[second] = result
  end
  if not (result.fresh_in == kept.era and result.is_intact) then
    kept.task = kept.task + 1
    kept.begin(result)
    result.value, result.is_intact = work_out(first, second), true
    kept.finish(result, false)
  end
  return result.value
end

---Gives a port's `unless_idle`. Games look the table over after each action, and mostly find nothing to do.
---@param inspect Inspect
---@return fun(own: function, is_idle: (fun(args: table): boolean), args: table)
function kept.unless_idle(inspect)
  local results = {}
  -- A function with no parameters can depend on nothing but the game.
  local can_be_kept = memo(function(own)
    local info = type(own) == "function" and inspect(own)
    return info and info.nparams == 0 and not info.isvararg
  end)
  return function(own, is_idle, args)
    if not can_be_kept[own] then
      is_idle(args)
    elseif not kept.keep(results, is_idle, args, own) then
      results[own].is_intact = false
    end
  end
end

return kept
