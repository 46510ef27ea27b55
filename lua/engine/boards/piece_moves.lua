-- Actions that move pieces. A game may list hundreds of moves, so a player is offered one button for each
-- piece, and is then asked where it goes. A drag answers that in advance, as the offer's `slot`.
local agenda = require("engine.state.agenda")
local flow = require("engine.turns.flow")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local pieces = require("engine.boards.pieces")
local prompts = require("engine.offers.prompts")
local work = require("support.work")

local piece_moves = {}

---@class PieceMove
---@field piece string
---@field space string
---@field refusal Message|nil
---@field weight integer|nil

---@class Mover A kind of action that a game's Lua has added.
---@field board string
---@field list fun(player: string, piece: string|nil): PieceMove[] With a piece, it may leave out the others.
---@field refusal fun(player: string, piece: string, space: string): Message|nil
---@field run fun(move: table, vars: table)

---@type table<string, Mover>
piece_moves.movers = {}

local function report(by, name, from, to, captured)
  if not to then
    return messages.new("piece.removed", { by = by, piece = name })
  elseif from and captured then
    return messages.new(
      "piece.moved_capturing",
      { by = by, piece = name, from = from, to = to, captured = captured }
    )
  elseif from then
    return messages.new("piece.moved", { by = by, piece = name, from = from, to = to })
  elseif captured then
    return messages.new("piece.placed_capturing", { by = by, piece = name, to = to, captured = captured })
  end
  return messages.new("piece.placed", { by = by, piece = name, to = to })
end

---Puts a piece on a space, or off its board, and says so.
---@param piece Piece
---@param space string|nil
---@param by string
---@return string|nil # The piece that it captured.
function piece_moves.carry_out(piece, space, by)
  local from = pieces.space(piece)
  local captured = pieces.put(piece, space)
  local name = piece.owner == by and piece.rule.label or pieces.title(piece)
  log.say(report(by, name, from, space, captured and pieces.title(captured)))
  return captured and captured.id
end

---One piece's moves, legal or not.
---@param kind string
---@param player string
---@param id string
---@return PieceMove[]
function piece_moves.of(kind, player, id)
  return lists.filter(piece_moves.movers[kind].list(player, id), function(move)
    return move.piece == id
  end)
end

---@param action table
---@param player string
---@return boolean
function piece_moves.in_turn(action, player)
  return action.anyone or action.reacts or lists.index(flow.waiting(), player) ~= nil
end

local function offers(action, vars)
  local listed, by_piece = {}, {}
  local mover = piece_moves.movers[action.kind]
  for _, move in ipairs(piece_moves.in_turn(action, vars.player) and mover.list(vars.player) or {}) do
    work.spend(35)
    if not (move.refusal or by_piece[move.piece]) then
      local piece = pieces.get(move.piece)
      local from = pieces.space(piece)
      local name = piece.owner == vars.player and piece.rule.label or pieces.title(piece)
      local label = from
          and messages.new("offer.piece_from", { action = action.label, piece = name, space = from })
        or messages.new("offer.piece", { action = action.label, piece = name })
      by_piece[move.piece] =
        { key = move.piece, piece = move.piece, label = label, weight = 0, data = { piece = move.piece } }
      listed[#listed + 1] = by_piece[move.piece]
      work.spend(150)
    end
    if not move.refusal then
      -- So a bot is as likely to end up with each move as if it had picked among them all.
      by_piece[move.piece].weight = by_piece[move.piece].weight + (move.weight or 1)
    end
  end
  return listed
end

local function ask_where(action, offer, vars)
  local piece = pieces.get(offer.data.piece)
  local occupied = pieces.occupied(piece)
  local choices = lists.map(piece_moves.of(action.kind, vars.player, piece.id), function(move)
    if move.refusal then
      return nil
    end
    local victim = occupied[move.space]
    local label = victim
        and messages.new("choice.capture", { space = move.space, piece = pieces.title(victim) })
      or move.space
    return { label = label, value = move.space, weight = move.weight }
  end)
  -- Captures come first, since the rest may fill several pages.
  choices = lists.sorted(choices, function(choice)
    return occupied[choice.value] and 0 or 1
  end)
  local words = messages.new("question.space", { piece = piece.rule.label })
  prompts.ask({ seats = { vars.player }, words = words, choices = choices, piece = piece.id })
end

local function run(action, offer, vars)
  if not offer.slot then
    ask_where(action, offer, vars)
  end
  agenda.add("move_piece", { kind = action.kind, piece = offer.data.piece, space = offer.slot }, vars)
end

---@type Kind
piece_moves.kind = { offers = offers, run = run }

function agenda.steps.move_piece(args, vars)
  local piece, space = pieces.get(args.piece), args.space or agenda.result()
  if not (piece and piece_moves.movers[args.kind] and pieces.board(piece).index[space]) then
    log.say(messages.new("trouble.move_gone"))
    return
  end
  -- A move that was let pass against the rules is not among those listed.
  local move = lists.find(piece_moves.of(args.kind, vars.player, piece.id), function(each)
    return each.space == space
  end) or { piece = piece.id, space = space }
  local from = pieces.space(piece)
  local captured = piece_moves.carry_out(piece, space, vars.player)
  piece_moves.movers[args.kind].run(lists.with(move, { from = from, captured = captured }), vars)
end

return piece_moves
