-- Where the spaces of boards are on the table.
local boards = require("data.program").boards
local data = require("data.boards")
local work = require("support.work")

local spaces = {}

-- A piece is let go a little above its space, since it sticks if it starts inside the board.
local DROP, LAYER = 0.1, 0.4
-- As shares of a space's width: how far from its centre a drop may be, and how far out pawns stand.
local REACH, STANDING = 0.9, 0.3

---@param board string
---@param space string
---@return {x: number, z: number, width: number}
function spaces.centre(board, space)
  return data.boards[board].spaces[boards[board].index[space]]
end

---@param board string
---@param point Vector
---@return string|nil # The nearest space, if any is near.
function spaces.at(board, point)
  local nearest, least = nil, math.huge
  local x, z = point.x, point.z
  for index, space in ipairs(data.boards[board].spaces) do
    work.spend(40)
    local distance = (space.x - x) ^ 2 + (space.z - z) ^ 2
    if distance < least and distance < (space.width * REACH) ^ 2 then
      nearest, least = index, distance
    end
  end
  return nearest and boards[board].names[nearest]
end

-- For each loop: how far from a space's centre its pawns stand, and how many fit side by side.
local circles = {}
for name, board in pairs(boards) do
  local size = data.boards[name].piece_size
  local radius = math.max(data.boards[name].spaces[1].width * STANDING, size * 0.53)
  local room = math.floor(math.pi / math.asin(size * 0.52 / radius))
  circles[name] = board.form == "loop" and { radius = radius, room = room } or nil
end

---Where a piece stands. On a loop they stand round the space's number, and when it is full, on each other.
---@param board string
---@param space string
---@param rank integer 1 for the first piece on this space, and so on.
---@return {x: number, y: number, z: number}
function spaces.standing(board, space, rank)
  local centre, circle = spaces.centre(board, space), circles[board] or { radius = 0, room = 1 }
  local turn = 2 * math.pi * (rank - 1) / circle.room
  return {
    x = centre.x + circle.radius * math.sin(turn),
    y = data.boards[board].y + DROP + LAYER * math.floor((rank - 1) / circle.room),
    z = centre.z + circle.radius * math.cos(turn),
  }
end

return spaces
