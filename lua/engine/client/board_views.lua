-- The pieces and dice, which everyone sees alike.
local lists = require("support.lists")
local piece_drags = require("engine.boards.piece_drags")
local piece_moves = require("engine.boards.piece_moves")
local pieces = require("engine.boards.pieces")
local program = require("engine.rules.program")
local prompts = require("engine.offers.prompts")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")
local text = require("support.text")
local work = require("support.work")

local board_views = {}

---@return {id: string, board: string, seat: string|nil, space: string|nil}[]
function board_views.pieces()
  return lists.map(pieces.all(), function(piece)
    work.spend(170)
    return { id = piece.id, board = piece.rule.board, seat = piece.owner, space = pieces.space(piece) }
  end)
end

local DICE = {}
for name in pairs(program.dice) do
  DICE[#DICE + 1] = name
end
table.sort(DICE, text.before)

---The dice with faces of their own that have been rolled. `roll` differs from one roll to the next.
---@return {id: string, face: integer, label: string, roll: integer}[]
function board_views.dice()
  local shown = {}
  for _, name in ipairs(DICE) do
    local die = program.dice[name]
    for _, seat in ipairs(lists.flatten({ { false }, die.per == "player" and seats.all() or {} })) do
      for number = 1, math.max(die.count, 1) do
        work.spend(60)
        local id = name .. (seat and "@" .. seat or "") .. "#" .. text.number(number)
        local roll = store.get("die:" .. id)
        local face = roll and (roll - 1) % #die.faces + 1
        shown[#shown + 1] = roll and { id = id, face = face, label = die.faces[face], roll = roll } or nil
      end
    end
  end
  return shown
end

---@class MovesView
---@field boards table<string, boolean> Those on which the rules move pieces.
---@field board string|nil
---@field from string|nil
---@field spaces {space: string, captures: boolean}[]

---Where the piece that a question is about may go, or else where `seat` could put the one that it holds.
---@param seat string|nil
---@param held string|nil A piece's id.
---@return MovesView
function board_views.moves(seat, held)
  local prompt, boards = prompts.open() or {}, {}
  for _, mover in pairs(piece_moves.movers) do
    boards[mover.board] = true
  end
  local piece = pieces.get(prompt.piece or held)
  if not piece then
    return { boards = boards, spaces = {} }
  end
  local taken = pieces.occupied(piece)
  local spaces = lists.map(
    prompt.piece and prompt.choices or piece_drags.destinations(seat, piece),
    function(each)
      local space = prompt.piece and each.value or each
      return { space = space, captures = taken[space] ~= nil }
    end
  )
  return { boards = boards, board = piece.rule.board, from = pieces.space(piece), spaces = spaces }
end

return board_views
