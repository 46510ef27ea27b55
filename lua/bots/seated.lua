-- Bots that play among people: how long they wait, and what they then do. Any client can run them.
local engine = require("engine.main")
local simple = require("bots.simple")
local text = require("support.text")

local seated = {}

local TO_ANSWER, TO_ACT, TO_ALLOW_REACTIONS = 1, 1.5, 3
-- Long enough to read the log, and to undo again or take the bot away.
seated.SECONDS_TO_HOLD = 6

-- After so many actions in one phase, each doubles a bot's wish to end it. Nobody watches a hundred.
local PATIENCE, MOST_DOUBLINGS = 10, 40

---@type table<string, {phase: integer, count: integer}>
local actions_taken = {}

---How many seconds to wait before `move`. Bots that are awaited together share the wait.
---@param turn BotTurn
---@return number
function seated.pause(turn)
  if turn.undone then
    return seated.SECONDS_TO_HOLD
  end
  return (turn.question and TO_ANSWER or turn.others_may_act and TO_ALLOW_REACTIONS or TO_ACT) / turn.waiting
end

local function impatient(bot, count)
  local keenness = 2 ^ math.min(math.max(count - PATIENCE, 0), MOST_DOUBLINGS)
  return function(seat, offers)
    local weights = bot(seat, offers)
    if offers[#offers].action == "end" then
      weights[#offers] = weights[#offers] * keenness
    end
    return weights
  end
end

local function typed_answer(question, draw)
  local least, most = question.min or 1, question.max or 1
  return text.number(least + math.floor(draw() * (most - least + 1)))
end

---Picks a move, which the caller is to make.
---@param turn BotTurn From `engine.bot_turn`, just now.
---@param draw fun(): number Gives random numbers, of at least 0 and less than 1; not the game's dice.
---@param bot Bot|nil If not the eager one.
---@return Legal|nil
---@return string typed
function seated.choose(turn, draw, bot)
  local taken = actions_taken[turn.seat]
  local count = taken and taken.phase == turn.phase and taken.count or 0
  local choices, total = simple.choices({ [turn.seat] = impatient(bot or simple.eager, count) })
  if not choices[1] then
    return nil, ""
  end
  local offer = simple.pick(choices, draw() * total).offer
  actions_taken[turn.seat] = { phase = turn.phase, count = count + (turn.question and 0 or 1) }
  return offer, offer.typed and typed_answer(turn.question, draw) or ""
end

---Makes one move.
---@param turn BotTurn
---@param draw fun(): number
function seated.move(turn, draw)
  local offer, typed = seated.choose(turn, draw)
  if offer then
    engine.take(turn.seat, offer, typed)
  end
end

return seated
