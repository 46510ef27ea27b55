-- What it means when a player puts a piece down. The table then moves it to wherever the game says it is.
local actions = require("engine.offers.actions")
local commands = require("engine.client.commands")
local counters = require("engine.rules.counters")
local expression = require("engine.rules.expression")
local flow = require("engine.turns.flow")
local history = require("engine.state.history")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local offers = require("engine.offers.offers")
local options = require("engine.turns.options")
local permit = require("engine.offers.permit")
local piece_moves = require("engine.boards.piece_moves")
local pieces = require("engine.boards.pieces")
local program = require("engine.rules.program")
local prompts = require("engine.offers.prompts")
local seats = require("engine.turns.seats")

local piece_drags = {}

---Sets the counter to the nearest value, within its bounds, that puts the pawn on that space.
local function set_counter(command, pawn)
  local rule, board = program.counter[pawn.rule.counter], pieces.board(pawn)
  local old = counters.get(rule.name, pawn.owner)
  local ahead = old + (board.index[command.space] - 1 - old) % board.columns
  local behind = ahead - board.columns
  local nearest_first = old - behind < ahead - old and { behind, ahead } or { ahead, behind }
  local value = lists.find(nearest_first, function(each)
    return expression.clamp(rule, pawn.owner, each) == each
  end)
  if value then
    local moved = { piece = pieces.title(pawn), space = command.space }
    commands.counter(
      lists.with(command, { counter = rule.name, owner = pawn.owner, value = value, pawn = moved })
    )
  else
    log.tell(
      command.by,
      messages.new("refusal.counter_cannot_reach", { counter = rule.label, space = command.space })
    )
  end
end

local function actions_for(piece, phase)
  return lists.filter(phase and phase.actions or {}, function(action)
    return (piece_moves.movers[action.kind] or {}).board == piece.rule.board
  end)
end

---Whether any rule says how this piece moves. If none does, players move it as they like.
local function is_ruled(piece)
  return lists.find(program.phases, function(phase)
    return actions_for(piece, phase)[1]
  end)
end

---The buttons that a seat has for moving this piece.
local function offers_for(seat, piece)
  return lists.map(actions_for(piece, seats.playing(seat) and flow.phase()), function(action)
    return offers.in_phase(seat, action.name .. ":" .. piece.id)
  end)
end

local function move_to(action, seat, piece, space)
  return lists.find(piece_moves.of(action.kind, seat, piece.id), function(move)
    return move.space == space
  end)
end

local function why_not(seat, piece, space)
  local action = actions_for(piece, flow.phase())[1]
  if not seats.playing(seat) then
    return messages.new("refusal.not_playing")
  elseif not action then
    return messages.new("refusal.pieces_still", { phase = flow.phase().name })
  elseif not piece_moves.in_turn(action, seat) then
    return messages.new("refusal.waiting", { who = offers.awaited_names() })
  elseif not space then
    return messages.new("refusal.not_a_space")
  end
  return (move_to(action, seat, piece, space) or {}).refusal
    or piece_moves.movers[action.kind].refusal(seat, piece.id, space)
    or (piece.owner or seat) ~= seat and messages.new("refusal.not_your_piece", { seat = piece.owner })
    or messages.new("refusal.piece_cannot_move", { piece = piece.rule.label, space = space })
end

local function by_hand(command, piece)
  history.mark(command.seat, messages.new("undo.piece", { piece = piece.rule.label }))
  flow.attended()
  piece_moves.carry_out(piece, command.space, command.seat)
  if offers.open() then
    actions.tidy_up()
  end
end

local function take(command, offer)
  commands.offer(lists.with(command, { key = offer.key, stamp = offer.stamp, slot = command.space }))
end

local function judge(command, piece)
  local listed = offers_for(command.seat, piece)
  local fitting = lists.filter(listed, function(offer)
    local move = move_to(offer.action, command.seat, piece, command.space)
    return move and not move.refusal
  end)
  local offer = lists.find(fitting, function(each)
    return not each.refusal
  end) or fitting[1]
  local label = command.space
      and messages.new("attempt.piece_to", { piece = pieces.title(piece), space = command.space })
    or messages.new("attempt.piece_off", { piece = pieces.title(piece) })
  if offer then
    take(command, offer)
  elseif permit(command, why_not(command.seat, piece, command.space), label) then
    -- A move that is let pass uses up the turn, but with the rules off it only arranges the board.
    local counts = command.space and listed[1] and not listed[1].refusal and options.mode() ~= "off"
    if counts then
      take(command, listed[1])
    else
      by_hand(command, piece)
    end
  end
end

---A drop may answer the question of where that piece goes.
local function answer(command, piece)
  local prompt = prompts.open() or {}
  local asked = prompt.piece and lists.index(prompts.unanswered(prompt), command.seat)
  local offer = asked
    and prompt.piece == piece.id
    and lists.find(offers.list(command.seat), function(each)
      return each.answer.value == command.space
    end)
  if offer then
    take(command, offer)
  elseif asked then
    log.tell(command.by, messages.new("refusal.unmarked_space"))
  else
    log.tell(command.by, messages.new("refusal.waiting", { who = offers.awaited_names() }))
  end
end

---A `piece` was put on a `space` of its board, or with none, somewhere else.
function commands.piece(command)
  local piece = pieces.get(command.piece)
  if not piece or command.space == pieces.space(piece) then
    return
  elseif piece.rule.counter then
    if command.space then
      set_counter(command, piece)
    end
  elseif flow.stage() ~= "playing" then
    log.tell(command.by, messages.new("refusal.game_over"))
  elseif not (command.admin or seats.playing(command.seat)) then
    log.tell(command.by, messages.new("refusal.not_playing"))
  elseif not is_ruled(piece) then
    by_hand(command, piece)
  elseif offers.open() then
    judge(command, piece)
  else
    answer(command, piece)
  end
end

---Where a seat could legally put a piece now.
---@param seat string
---@param piece Piece
---@return string[]
function piece_drags.destinations(seat, piece)
  local groups = lists.map(offers.open() and offers_for(seat, piece) or {}, function(offer)
    return lists.map(offer.refusal and {} or piece_moves.of(offer.action.kind, seat, piece.id), function(move)
      return not move.refusal and move.space or nil
    end)
  end)
  return lists.flatten(groups)
end

return piece_drags
