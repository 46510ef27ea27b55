-- Rings the spaces that a piece can move to, while it is held or its player is asked where it goes.
local clicks = require("table.clicks")
local data = require("data.boards")
local engine = require("engine.main")
local lists = require("support.lists")
local objects = require("table.objects")
local pieces = require("table.pieces")
local spaces = require("table.spaces")
local work = require("support.work")

local hints = {}

local COLOURS = { from = { 1, 0.85, 0.2 }, move = { 0.2, 0.95, 0.45 }, capture = { 1, 0.2, 0.15 } }
local CORNERS, RADIUS, THICKNESS, ABOVE = 16, 0.46, 0.14, 0.06

local CIRCLE = {}
for corner = 0, CORNERS do
  local turn = 2 * math.pi * corner / CORNERS
  CIRCLE[corner + 1] = { math.sin(turn), math.cos(turn) }
end

-- The piece that was last picked up.
local lifted = nil
-- What each board was last given. Lines are saved with their board, so a load must draw them afresh.
local drawn = {}

---@param object Object
---@return boolean # Whether there may be something to show.
function hints.lift(object)
  local id, genuine = pieces.identify(object)
  lifted = genuine and { id = id, object = object } or lifted
  return genuine
end

---@return MovesView
local function moves_to_show()
  local held = lifted
  local holder = held and objects.alive(held.object) and held.object.held_by_color
  local wanted = { "moves", piece = holder and held.id or nil }
  return engine.view(holder and clicks.seat_of(holder) or nil, wanted).moves
end

---A line's points are in the space of the object that it is drawn on.
local function ring(object, board, mark)
  work.spend(520)
  if not objects.alive(object) then
    return nil
  end
  local centre, scale, points = spaces.centre(board, mark.space), object.getScale(), {}
  local at = object.positionToLocal({ centre.x, data.boards[board].y + ABOVE, centre.z })
  local x, y, z, radius = at.x, at.y, at.z, centre.width * RADIUS
  local across, along = radius / scale.x, radius / scale.z
  for index, corner in ipairs(CIRCLE) do
    points[index] = { x + corner[1] * across, y, z + corner[2] * along }
  end
  return { points = points, color = COLOURS[mark.kind], thickness = THICKNESS }
end

local function draw_board(board, marks)
  local summary = table.concat(lists.map(marks, function(mark)
    return mark.kind .. mark.space
  end))
  local object = summary ~= drawn[board] and getObjectFromGUID(data.boards[board].guid) or nil
  local lines = lists.map(object and marks or {}, function(mark)
    return ring(object, board, mark)
  end)
  if objects.alive(object) then
    object.setVectorLines(lines)
    drawn[board] = summary
  end
end

function hints.draw()
  local moves = moves_to_show()
  local marks = lists.map(moves.spaces, function(each)
    return { space = each.space, kind = each.captures and "capture" or "move" }
  end)
  marks[#marks + 1] = marks[1] and moves.from and { space = moves.from, kind = "from" } or nil
  for board in pairs(moves.boards) do
    if data.boards[board] then
      draw_board(board, board == moves.board and marks or {})
    end
  end
end

return hints
