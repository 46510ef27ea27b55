-- The spaces of boards. A loop's are named "1", "2" and so on, and a grid's "a1", "b1", as in chess.
local program = require("engine.rules.program")
local text = require("support.text")

local boards = {}

local LETTERS = "abcdefghijklmnopqrstuvwxyz"

---@class Board
---@field form "loop"|"grid"|"rings"
---@field columns integer
---@field rows integer
---@field names string[] A row at a time.
---@field index table<string, integer>

for _, board in pairs(program.boards) do
  board.names, board.index = {}, {}
  for row = 1, board.rows do
    for column = 1, board.columns do
      local index = (row - 1) * board.columns + column
      local name = board.form == "loop" and text.number(column)
        or string.sub(LETTERS, column, column) .. text.number(row)
      board.names[index] = name
      board.index[name] = index
    end
  end
end

---Columns go on round a loop or a ring.
---@param board Board
---@param column integer
---@param row integer
---@return string|nil # Nil beyond the edge.
function boards.space(board, column, row)
  if board.form ~= "grid" then
    column = (column - 1) % board.columns + 1
  end
  local inside = column >= 1 and column <= board.columns
  return inside and board.names[(row - 1) * board.columns + column] or nil
end

---@param board Board
---@param space string
---@return integer column
---@return integer row
function boards.coordinates(board, space)
  local index = board.index[space] - 1
  return index % board.columns + 1, math.floor(index / board.columns) + 1
end

return boards
