-- What the overlay is sent, by a table or by a game in memory; tts_export/web/overlay/feed.py reads it.
-- All of it comes from a spectator's view.
local codec = require("support.codec")
local engine = require("engine.main")
local lists = require("support.lists")
local work = require("support.work")

local feed = {}

-- Mods outlive releases, so a later overlay must read this format too.
local FORMAT = 1

---Has the engine note the cards that are played and bought from now on, or stop.
---@param is_on boolean
function feed.follow(is_on)
  engine.connect({ features_cards = is_on })
end

local function seat_row(seat)
  local name = engine.is_bot(seat) and engine.words(engine.message("name.bot", { colour = seat }))
  return { seat = seat, name = name or engine.words(seat, "seat"), values = {} }
end

local function counter_label(counter)
  return engine.words(counter.label, "counter")
end

---@param face Face|nil
local function named(face)
  local caption = face and face.caption and engine.words(face.caption)
  return face and lists.with(face, { name = engine.words(face.name, "card"), caption = caption })
end

---As a grid, which is a fifth of the text that a record for each counter would be.
local function add_counters(sent, view)
  local row_of = {}
  for _, row in ipairs(sent.rows) do
    row_of[row.seat] = row.values
  end
  for _, counter in ipairs(view.counters) do
    work.spend(35)
    local values = counter.seat and row_of[counter.seat]
    if values then
      values[#values + 1] = counter.value or false
      sent.columns[#values] = counter_label(counter)
    elseif counter.value then
      sent.shared[#sent.shared + 1] = { label = counter_label(counter), value = engine.words(counter.value) }
    end
  end
  for _, variable in ipairs(view.variables) do
    sent.shared[#sent.shared + 1] = variable.value
      and { label = counter_label(variable), value = engine.words(variable.value) }
  end
end

---@class Origin
---@field game string The game's slug, or "" from `play`.
---@field source "table"|"play"
---@field pointed string|nil The card that the host points at, whether or not it may be shown.

---@param origin Origin
---@return string
function feed.write(origin)
  local view = engine.view(nil, { "status", "controls", "counters", "featured", card = origin.pointed })
  local sent = {
    format = FORMAT,
    game = origin.game,
    source = origin.source,
    stage = view.stage,
    headline = engine.words(view.headline),
    detail = engine.words(view.detail),
    seconds = view.seconds,
    awaited = view.awaited,
    out = view.out,
    winners = view.winners,
    log = view.log,
    shared = {},
    columns = {},
    rows = lists.map(view.players, seat_row),
    played = named(view.played),
    pointed = named(view.pointed),
  }
  add_counters(sent, view)
  return codec.encode(sent)
end

---Says that no more will come.
---@param origin Origin
---@return string
function feed.ending(origin)
  return codec.encode({ format = FORMAT, game = origin.game, source = origin.source })
end

return feed
