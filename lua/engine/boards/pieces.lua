-- The tokens that stand on boards. One with a counter is where that says; the space of any other is stored.
local boards = require("engine.boards.boards")
local counters = require("engine.rules.counters")
local expression = require("engine.rules.expression")
local messages = require("engine.words.messages")
local program = require("engine.rules.program")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")
local text = require("support.text")
local work = require("support.work")

local pieces = {}

---@class Piece
---@field id string As the layout names it: "pawn@Red#1".
---@field rule {name: string, label: string, board: string, counter: string|nil, away: any}
---@field owner string|nil

local listed_for, listed, by_id = nil, {}, {}

---The shared pieces, and those of everyone who is playing.
---@return Piece[]
function pieces.all()
  local players = table.concat(seats.all(), " ")
  if players ~= listed_for then
    local list, index = {}, {}
    for _, rule in ipairs(seats.all()[1] and program.pieces or {}) do
      for _, owner in ipairs(rule.per == "player" and seats.all() or { false }) do
        for number = 1, rule.count do
          work.spend(60)
          local id = rule.name .. (owner and "@" .. owner or "") .. "#" .. text.number(number)
          index[id] = { id = id, rule = rule, owner = owner or nil }
          list[#list + 1] = index[id]
        end
      end
    end
    listed_for, listed, by_id = players, list, index
  end
  return listed
end

---@param id any
---@return Piece|nil
function pieces.get(id)
  pieces.all()
  return by_id[id or ""]
end

---@param piece Piece
---@return Board
function pieces.board(piece)
  return program.boards[piece.rule.board]
end

---@param piece Piece
---@return string|nil # Nil if it is off its board.
function pieces.space(piece)
  local board = pieces.board(piece)
  if piece.rule.counter then
    work.spend(80)
    local away = expression.evaluate(piece.rule.away, { player = piece.owner })
    return not away and boards.space(board, counters.get(piece.rule.counter, piece.owner) + 1, 1) or nil
  end
  -- A saved game may name a space that the board has since lost.
  local space = store.get("piece:" .. piece.id)
  return space and board.index[space] and space or nil
end

---@param piece Piece
---@return Message
function pieces.title(piece)
  return piece.owner and messages.new("name.piece", { seat = piece.owner, piece = piece.rule.label })
    or piece.rule.label
end

---The pieces that this one would displace, by their spaces. Pieces share the spaces of a loop.
---@param piece Piece
---@return table<string, Piece>
function pieces.occupied(piece)
  local found = {}
  for _, other in ipairs(pieces.board(piece).form ~= "loop" and pieces.all() or {}) do
    work.spend(40)
    local space = other ~= piece and other.rule.board == piece.rule.board and store.get("piece:" .. other.id)
    if space then
      found[space] = other
    end
  end
  return found
end

---@param piece Piece
---@param space string|nil Nil takes it off the board.
---@return Piece|nil # The piece that stood there, which has left the board.
function pieces.put(piece, space)
  local captured = pieces.occupied(piece)[space or ""]
  if captured then
    store.set("piece:" .. captured.id, nil)
  end
  store.set("piece:" .. piece.id, space)
  return captured
end

return pieces
