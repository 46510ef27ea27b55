-- Points a player's camera at their own mat. TTS starts it far back, where a large table's cards are specks.
local layout = require("data.layout")
local live = require("table.live")
local places = require("table.places")
local work = require("support.work")

local cameras = {}

local PITCH, NEAREST = 55, 22
-- Where a seat with no mat looks: this far in front of its hand.
local AHEAD = 7

---@return {x: number, y: number, z: number}
local function own_centre(seat, hand)
  local mat = layout.mats[seat] and getObjectFromGUID(layout.mats[seat])
  local turn = math.rad(hand.turn)
  return mat and mat.getPosition()
    or { x = hand.x + AHEAD * math.sin(turn), y = 1, z = hand.z + AHEAD * math.cos(turn) }
end

---@param seat string Any colour; only a seat of this table with someone in it has a camera to point.
function cameras.aim(seat)
  local hand = places.box("hand@" .. seat)
  if hand and Player[seat].seated then
    local position, distance = own_centre(seat, hand), math.max(NEAREST, layout.mat_size)
    Player[seat].lookAt({ position = position, pitch = PITCH, yaw = hand.turn, distance = distance })
  end
end

local stage = nil

---Points them all at a table that is newly loaded, and again at Start. A push is no new table.
---@param view table
function cameras.draw(view)
  local is_new = stage == nil and view.stage == "lobby" and not live.source
  local has_started = stage == "lobby" and view.stage ~= "lobby"
  stage = view.stage
  for _, seat in ipairs((is_new or has_started) and layout.seats or {}) do
    work.spend(150)
    cameras.aim(seat)
  end
end

return cameras
