-- Rings the spaces that a piece can move to, while it is held or its player is asked where it goes.
local clicks = require("table.clicks")
local data = require("data.boards")
local engine_pieces = require("engine.boards.pieces")
local lists = require("support.lists")
local objects = require("table.objects")
local piece_drags = require("engine.boards.piece_drags")
local piece_moves = require("engine.boards.piece_moves")
local pieces = require("table.pieces")
local prompts = require("engine.offers.prompts")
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

---@return Piece|nil
---@return string[]
local function moving()
  local prompt = prompts.open()
  if prompt and prompt.piece then
    return engine_pieces.get(prompt.piece),
      lists.map(prompt.choices, function(choice)
        return choice.value
      end)
  end
  local held = lifted
  local holder = held and objects.alive(held.object) and held.object.held_by_color
  local piece = holder and engine_pieces.get(held.id) or nil
  return piece, piece and piece_drags.destinations(clicks.seat_of(holder), piece) or {}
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
  local piece, destinations = moving()
  local taken = piece and engine_pieces.occupied(piece)
  local marks = lists.map(destinations, function(space)
    return { space = space, kind = taken[space] and "capture" or "move" }
  end)
  local from = marks[1] and engine_pieces.space(piece)
  marks[#marks + 1] = from and { space = from, kind = "from" } or nil
  for _, mover in pairs(piece_moves.movers) do
    if data.boards[mover.board] then
      draw_board(mover.board, piece and piece.rule.board == mover.board and marks or {})
    end
  end
end

return hints
