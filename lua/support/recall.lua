-- Keeps a result for as long as all that it was worked out from is the same. Most of what a table shows is
-- unchanged by a click, and MoonSharp is too slow to work it all out again.
--
-- Whoever holds state notes each read and each write here. A write puts the results that read it in doubt,
-- and those are checked against all their reads before they are used. `recall.keep` keeps results only inside
-- `recall.using`, which is for views. `recall.fetch` keeps them for commands too.
local work = require("support.work")

local recall = {}

---@class Kept
---@field value any
---@field work_out fun(first: any, second: any): any
---@field first any
---@field second any
---@field reads (Source|Kept)[] What it read, and `values`, what each held.
---@field values any[]
---@field size integer How much of those two is in use.
---@field run integer Tells this working out from all others.
---@field readers Readers
---@field is_doubted boolean|nil
---@field era integer|false|nil Unless it is the present one, the result has to be worked out again.
---@field round integer|nil The call of `using` in which it was last checked.

---The results that have read something, each with the run in which it did.
---@alias Readers table<Kept, integer>

---One key of a table, which some result has read.
---@class Source
---@field value any
---@field readers Readers

local DEEPEST_COMPARED = 8

---The result that is being worked out, if any.
---@type Kept|nil
recall.reader = nil

---The readers of all that has been written since the last `using`.
---@type table<Readers, boolean>
local written = {}

---@type Readers
local unchecked = {}
local is_in_use, has_doubts, era, round, runs = false, false, 1, 0, 0

---The functions whose results only one other result reads. If that is being worked out again anyway, there is
---no use in comparing the new with the old.
---@type table<function, boolean>
recall.has_one_reader = {}

---A table that reads as `holder` does, and notes each read. Use it only if there is a `recall.reader`.
---@param holder table
---@param sources table<any, Source> The holder's own.
---@return table
function recall.noting(holder, sources)
  return setmetatable({}, {
    __index = function(_, key)
      local reader, source = recall.reader, sources[key]
      if not source then
        source = { value = holder[key], readers = {} }
        sources[key] = source
      elseif source.readers[reader] == reader.run then
        return source.value
      end
      source.readers[reader] = reader.run
      local size = reader.size + 1
      reader.reads[size] = source
      reader.values[size] = source.value
      reader.size = size
      work.left = work.left - 40
      return source.value
    end,
  })
end

---Sets `holder[key]`. It never waits.
---@param holder table
---@param key any
---@param value any
---@param sources table<any, Source>
function recall.write(holder, key, value, sources)
  local source = sources[key]
  if source and source.value ~= value then
    source.value = value
    written[source.readers], has_doubts = true, true
  end
  holder[key] = value
end

---Notes a read of something whose changes nobody notes.
function recall.read_unchecked()
  if recall.reader then
    recall.reader.era = nil
  end
end

---Has everything worked out again.
function recall.forget()
  era, round = era + 1, round + 1
end

---@param readers Readers
local function doubt(readers)
  for kept, run in next, readers do
    if kept.is_doubted then
      work.left = work.left - 8
    elseif run == kept.run then
      work.spend(25)
      kept.is_doubted = true
      doubt(kept.readers)
    else
      work.spend(15)
      readers[kept] = nil
    end
  end
end

local function spread_doubts()
  local stale = written
  stale[unchecked] = true
  written, unchecked, has_doubts = {}, {}, false
  for readers in pairs(stale) do
    work.spend(15)
    doubt(readers)
  end
end

local function same(one, other, depth)
  if not (type(one) == "table" and type(other) == "table" and depth <= DEEPEST_COMPARED) then
    return false
  end
  local extra = 0
  for key, value in pairs(one) do
    work.spend(26)
    extra = extra + 1
    if not (value == other[key] or same(value, other[key], depth + 1)) then
      return false
    end
  end
  for _ in next, other do
    extra = extra - 1
  end
  return extra == 0
end

local function work_out_again(kept, skips_comparing)
  local outer, began = recall.reader, era
  runs = runs + 1
  -- An error leaves it with no era.
  kept.era, kept.size, kept.run = false, 0, runs
  recall.reader = kept
  local value = kept.work_out(kept.first, kept.second)
  recall.reader = outer
  -- With an equal value, whatever was worked out from the old one still holds.
  if skips_comparing or value ~= kept.value and not same(value, kept.value, 1) then
    kept.value = value
  end
  kept.era = kept.era ~= nil and began or nil
  if not kept.era then
    unchecked[kept], has_doubts = kept.run, true
  end
  work.spend(50)
end

---Goes through its reads in their order, since an earlier one may be why a later one was made.
local function bring_up_to_date(kept, skips_comparing)
  local reads, values, holds = kept.reads, kept.values, kept.era == era
  for at = 1, holds and kept.size or 0 do
    work.spend(18)
    local read = reads[at]
    if read.work_out and (read.is_doubted or read.era ~= era and read.round ~= round) then
      bring_up_to_date(read)
    end
    if read.value ~= values[at] then
      holds = false
      break
    end
  end
  if not holds then
    work_out_again(kept, skips_comparing)
  end
  kept.round, kept.is_doubted = round, false
end

---Gives `work_out(first, second)`. Nobody may change that, since it may be given again.
---@generic T
---@param results table<any, Kept> Where to keep it.
---@param key any
---@param work_out fun(first: any, second: any): T For one key, it and its arguments are always the same.
---@param first any
---@param second any
---@return T
function recall.keep(results, key, work_out, first, second)
  if not is_in_use then
    return (work_out(first, second))
  end
  local kept, reader = results[key], recall.reader
  if not kept then
    kept = { work_out = work_out, first = first, second = second, size = 0, readers = {} }
    kept.reads, kept.values = {}, {}
    results[key] = kept
  end
  if kept.is_doubted or kept.era ~= era and kept.round ~= round then
    -- A reader that catches an error in this must not be kept.
    local is_sound = reader and reader.era ~= nil
    if is_sound then
      reader.era = nil
    end
    bring_up_to_date(kept, reader and recall.has_one_reader[work_out])
    if is_sound then
      reader.era = false
    end
  end
  if reader and kept.readers[reader] ~= reader.run then
    kept.readers[reader] = reader.run
    local size = reader.size + 1
    reader.reads[size] = kept
    reader.values[size] = kept.value
    reader.size = size
  end
  work.spend(60)
  return kept.value
end

---@generic T
---@param read fun(given: any): T It must change nothing.
---@param given any
---@return T
function recall.using(read, given)
  if has_doubts then
    spread_doubts()
  end
  is_in_use, round = true, round + 1
  local ok, result = pcall(read, given)
  recall.stop()
  if not ok then
    error(result, 0)
  end
  return result
end

---As `recall.keep`, but outside `recall.using` too.
---@generic T
---@param results table<any, Kept>
---@param key any
---@param work_out fun(first: any, second: any): T
---@param first any
---@param second any
---@return T
function recall.fetch(results, key, work_out, first, second)
  if is_in_use then
    return (recall.keep(results, key, work_out, first, second))
  elseif has_doubts then
    spread_doubts()
  end
  local kept = results[key]
  if kept and kept.era == era and not kept.is_doubted then
    work.spend(50)
    return kept.value
  end
  work.spend(60)
  return (recall.using(function()
    return (recall.keep(results, key, work_out, first, second))
  end))
end

---Call it after an error that no `pcall` could catch.
function recall.stop()
  is_in_use, recall.reader = false, nil
end

return recall
