-- A bounded journal of the last few things that players did, from which they can be undone.
--
-- Each entry holds either the lines that restore the keys which a step changed, or the cards that it moved.
local lists = require("support.lists")
local memo = require("support.memo")
local messages = require("engine.words.messages")
local port = require("engine.port")
local program = require("engine.rules.program")
local store = require("engine.state.store")
local text = require("support.text")
local work = require("support.work")

local history = {}

local MOST_MARKS = 8
local MOST_ENTRIES = 300
local NOTHING = {}
local IS_INSIDE = memo(function(key)
  return string.sub(key, 1, 1) ~= "~"
end)

-- A key has `span` if its value at the last mark is already in the journal. Losing this only repeats lines.
local recorded, span = {}, 1
-- What an undo in the running step has set keys to, which is their value as the earlier mark left it.
local restored = NOTHING

-- The rest is for bots, after `history.hurry`: what puts every task in the store, and this span's one entry.
local put_tasks, open_span, open_lines = nil, nil, nil

local KEYS = memo(function(number)
  return "~past:" .. text.number(number)
end)

local function seen_key(mark)
  return "~seen:" .. text.number(mark.first)
end

---@return {first: integer, by: string, label: string}[]
local function marks()
  return store.get("~marks") or NOTHING
end

local function last_entry()
  return store.get("~past") or 0
end

local function erase(first, last)
  for number = first, last do
    if not put_tasks or store.get(KEYS[number]) then
      store.set(KEYS[number], nil)
    end
  end
end

local function drop_oldest()
  local all = marks()
  store.set(seen_key(all[1]), nil)
  erase(all[1].first, all[2] and all[2].first - 1 or last_entry())
  store.set("~marks", lists.slice(all, 2))
end

local function append(entry, oldest)
  local number = last_entry() + 1
  store.set("~past", number)
  if entry then
    store.set(KEYS[number], entry)
  end
  if number - oldest.first >= MOST_ENTRIES then
    drop_oldest()
  end
end

---@return boolean
function history.is_kept()
  return not port.skips_undo or program.has_reactions and true or false
end

---For games that are never saved. A span's lines then share one entry, and the others are only counted.
---@param store_tasks fun()
function history.hurry(store_tasks)
  put_tasks = store_tasks
end

---Call it before the state is marked, undone or copied: puts all in the store, and adds no more to an entry.
function history.complete()
  if put_tasks then
    put_tasks()
    open_span = nil
  end
end

---Starts something that can be undone as one.
---@param by string
---@param label Message Public words for it. Only their English is kept.
---@param taking Taking|nil
function history.mark(by, label, taking)
  if not history.is_kept() then
    return
  end
  history.complete()
  if #marks() >= MOST_MARKS then
    drop_oldest()
  end
  local mark = { first = last_entry() + 1, by = by, label = messages.for_state(label), taking = taking }
  mark.stamp = store.get("stamp")
  mark.seconds = store.get("~seconds")
  store.set("~marks", lists.flatten({ marks(), { mark } }))
  span = span + 1
end

---@param back integer|nil How many to go back from the latest.
---@return {by: string, label: string, taking: Taking|nil, stamp: integer|nil, seconds: integer|nil}|nil
function history.latest(back)
  local all = marks()
  return all[#all - (back or 0)]
end

---What has been learnt since the last mark; nil if there is no mark.
---@return Seen|nil
function history.seen()
  local latest = not port.skips_undo and history.latest()
  return latest and (store.get(seen_key(latest)) or NOTHING) or nil
end

---@param seen Seen
function history.set_seen(seen)
  store.set(seen_key(history.latest()), seen)
end

---The marks since which nothing has been seen, latest first.
---@return table[]
function history.unseen_marks()
  local is_unseen = not port.skips_undo
  return lists.filter(lists.reversed(marks()), function(mark)
    is_unseen = is_unseen and not store.get(seen_key(mark))
    return is_unseen
  end)
end

function history.clear()
  while marks()[1] do
    drop_oldest()
  end
end

---@param moves Move[]
function history.moved(moves)
  local oldest = marks()[1]
  if oldest then
    append({ moves = moves }, oldest)
  end
end

---@return table<string, boolean> # The cards that have moved since the last mark.
function history.cards_moved()
  local moved = {}
  for number = (history.latest() or NOTHING).first or last_entry() + 1, last_entry() do
    work.spend(60)
    for _, move in ipairs((store.get(KEYS[number]) or NOTHING).moves or NOTHING) do
      moved[move.card] = true
    end
  end
  return moved
end

---Journals what the running step changed. Call it just before the store commits.
function history.record()
  local names, last = store.touched()
  local undone, all = restored, last > 0 and store.get("~marks")
  restored = NOTHING
  if not (all and all[1]) then
    return
  end
  local spans, now = recorded, span
  local lines = open_span == now and open_lines
  local had = lines and #lines or 0
  local count = had
  for index = 1, last do
    work.spend(25)
    local name = names[index]
    if IS_INSIDE[name] and spans[name] ~= now then
      lines, count = lines or lists.new(), count + 1
      lines[count], spans[name] = undone[name] or store.committed_line(name, index), now
    end
  end
  if count > had then
    append(had == 0 and { lines = lines }, all[1])
    open_span, open_lines = put_tasks and now, put_tasks and lines
  end
end

---Journals an empty key as if the running step had set it, so that `store.set_committed` can do so later.
---@param key string
function history.reserve(key)
  if recorded[key] ~= span then
    store.set(key, nil)
  end
end

---Forgets what is already in the journal. Call it when the store rolls back, which takes lines with it.
function history.abandon()
  span, restored = span + 1, NOTHING
end

---Given moves from the latest to the earliest, takes each card straight back to where it began.
local function reversal(made)
  local now, earliest = {}, {}
  local known = lists.filter(made, function(move)
    return move.from ~= ""
  end)
  for index, move in ipairs(known) do
    work.spend(30)
    now[move.card] = now[move.card] or move.to
    earliest[move.card] = index
  end
  return lists.map(known, function(move, index)
    return earliest[move.card] == index and { card = move.card, from = now[move.card], to = move.from } or nil
  end)
end

---Restores the state at the last mark, and gives the moves that put the cards back, in order.
---@return Move[]
function history.undo()
  history.complete()
  local first, groups = history.latest().first, {}
  restored = lists.copy(restored)
  store.set(seen_key(history.latest()), nil)
  for number = last_entry(), first, -1 do
    work.spend(60)
    local entry = store.get(KEYS[number]) or NOTHING
    for _, line in ipairs(entry.lines or NOTHING) do
      restored[store.set_from_line(line)] = line
    end
    groups[#groups + 1] = lists.reversed(entry.moves or {})
  end
  erase(first, last_entry())
  store.set("~past", first - 1)
  store.set("~marks", lists.slice(marks(), 1, #marks() - 1))
  span = span + 1
  return reversal(lists.flatten(groups))
end

return history
