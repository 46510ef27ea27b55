-- Mirrors whose move it is to TTS's own turn system, which is what changes seats in a hotseat game.
-- The engine never relies on it: TTS reports turns late, twice or not at all.
local cameras = require("table.cameras")
local lists = require("support.lists")
local worker = require("table.worker")

local turns = {}

-- In hotseat, a new turn takes effect two seconds after it is asked for.
local LATE_SECONDS = 2.3

local mirrored = nil
---The turn that has been asked for, while TTS may have yet to make it.
---@type {seat: string}|nil
local coming = nil

local function is_seated(seat)
  return Player[seat].seated
end

local function is_hotseat(order)
  return order[2] ~= nil and Player[order[1]].steam_id == Player[order[2]].steam_id
end

local function ask_for(seat, order, reversed)
  Turns.order = order
  Turns.type = 2
  Turns.reverse_order = reversed
  Turns.enable = true
  Turns.turn_color = seat
  local asked = (is_hotseat(order) or Turns.turn_color ~= seat) and { seat = seat } or nil
  coming = asked
  if asked then
    Wait.time(function()
      if coming == asked then
        coming = nil
        cameras.aim(seat) -- The change has reset it.
        worker.add()
      end
    end, LATE_SECONDS)
  end
end

---@param view table
function turns.show(view)
  local awaited = lists.filter(view.awaited, is_seated)
  local order = lists.filter(view.players, is_seated)
  local seat = lists.index(awaited, mirrored) and mirrored or awaited[1]
  mirrored = nil
  if view.stage ~= "playing" then
    Turns.enable = false
  elseif seat and not view.anonymous then
    if not Turns.enable or (coming and coming.seat or Turns.turn_color) ~= seat then
      ask_for(seat, order, view.reversed)
    end
    mirrored = seat
  end
end

---The seat whose player has pressed TTS's own End Turn button, if that has happened.
---@return string|nil
function turns.ended()
  local seat = mirrored
  if seat and not coming and Turns.enable and Turns.turn_color ~= seat then
    mirrored = nil
    return is_seated(seat) and seat or nil
  end
  return nil
end

return turns
