-- What a game's own Lua is given for boards. This is public: docs/rules/boards.md describes it.
local boards = require("engine.boards.boards")
local faults = require("engine.state.faults")
local game = require("engine.api.game")
local guard = require("engine.api.guard")
local kinds = require("engine.offers.kinds")
local lists = require("support.lists")
local piece_moves = require("engine.boards.piece_moves")
local pieces = require("engine.boards.pieces")
local program = require("engine.rules.program")
local rules = require("engine.api.rules")
local work = require("support.work")

local function board_named(name)
  return program.boards[name or ""] or error('there is no board "' .. tostring(name) .. '" with spaces', 0)
end

local function piece_named(id)
  return pieces.get(id) or error('there is no piece "' .. tostring(id) .. '" in this game', 0)
end

local function no_such_space(space)
  return 'the board has no space "' .. tostring(space) .. '"'
end

local function facts(piece)
  work.spend(90)
  return { id = piece.id, kind = piece.rule.name, owner = piece.owner, space = pieces.space(piece) }
end

---@param name string
---@return {columns: integer, rows: integer}
function game.board(name)
  work.spend(40)
  local board = board_named(name)
  return { columns = board.columns, rows = board.rows }
end

---@param board string
---@param column integer
---@param row integer|nil
---@return string|nil
function game.space(board, column, row)
  work.spend(75)
  return (boards.space(board_named(board), column, row or 1))
end

---@param name string
---@param space string
---@return integer column
---@return integer row
function game.coordinates(name, space)
  local board = board_named(name)
  work.spend(60)
  if not board.index[space or ""] then
    error(no_such_space(space), 0)
  end
  return boards.coordinates(board, space)
end

---@param board string
---@return {id: string, kind: string, owner: string|nil, space: string|nil}[]
function game.pieces(board)
  board_named(board)
  return lists.map(pieces.all(), function(piece)
    return piece.rule.board == board and facts(piece) or nil
  end)
end

---@param id string
---@return {id: string, kind: string, owner: string|nil, space: string|nil}
function game.piece(id)
  return facts(piece_named(id))
end

---@param id string
---@param space string|nil
function game.place(id, space)
  local piece = piece_named(id)
  guard.require_step()
  guard.require_that(not piece.rule.counter, "this piece follows a counter; change that with game.add")
  guard.require_that(not space or pieces.board(piece).index[space], no_such_space(space))
  pieces.put(piece, space or nil)
end

local function looking(line, fallback, call)
  return faults.guard(fallback, function()
    return guard.reading(line, call)
  end)
end

local function checked(moves, name, board)
  local spaces, seen = (program.boards[board] or {}).index, nil
  if not spaces then
    error("the action " .. name .. ' is for "' .. tostring(board) .. '", which is not a board with spaces', 0)
  end
  for _, move in ipairs(moves) do
    work.spend(25)
    if not seen or move.piece ~= seen then
      local rule = (pieces.get(move.piece) or {}).rule
      seen = rule and rule.board == board and not rule.counter and move.piece
      work.spend(80)
    end
    if not (seen and spaces[move.space or ""]) then
      error("each offer of " .. name .. " needs a piece and a space of " .. board, 0)
    elseif move.refusal then
      move.refusal = guard.message(move.refusal)
    end
  end
  return moves
end

local plain_action = rules.action

---An action that names a `board` moves its pieces.
function rules.action(name, action)
  if not action.board then
    plain_action(name, action)
    return
  end
  local line = faults.line
  kinds[name] = piece_moves.kind
  piece_moves.movers[name] = {
    board = action.board,
    list = function(player, piece)
      return looking(line, {}, function()
        return checked(action.offers(player, piece) or {}, name, action.board)
      end)
    end,
    refusal = function(player, piece, space)
      return looking(line, nil, function()
        local words = action.refusal and action.refusal(player, piece, space)
        return words and guard.message(words) or nil
      end)
    end,
    run = function(move, vars)
      guard.changing(line, vars, function()
        action.run(move, guard.shown(vars))
        return nil
      end)
    end,
  }
end
