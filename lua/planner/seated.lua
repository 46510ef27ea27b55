-- The planner among people. It follows their game on a copy of its own, however their moves were made.
local accept = require("engine.client.accept")
local engine = require("engine.main")
local games = require("memory.main")
local lists = require("support.lists")
local planner = require("planner.main")
local seated = require("bots.seated")
local watch = require("planner.watch")

local among_people = {}

local function noting(take, is_it)
  return function(command, offer, ...)
    local game = games.current()
    -- A play-out has no ledger, and a bot's move in practice is already `listed`.
    local legal = game.watched
      and game.ledger
      and not command.listed
      and lists.find(engine.legal(command.seat), function(each)
        return is_it(each, offer)
      end)
    if legal then
      watch.note(game.watched, command.seat, legal)
    end
    return take(command, offer, ...)
  end
end

accept.offer = noting(accept.offer, function(legal, offer)
  return engine.command_for("", legal, "").key == offer.key
end)

accept.answer = noting(accept.answer, function(legal, offer)
  local answer = legal.listed.answer
  return offer.typed and legal.typed or answer and offer.answer and answer.value == offer.answer.value
end)

among_people.seat = planner.seat

---@param draw fun(): number
---@return Command|nil # What the first awaited bot would do, as a planner.
function among_people.move(draw)
  local turn = engine.bot_turn()
  local offer, typed = seated.choose(turn, draw, planner.bot)
  return offer and engine.command_for(turn.seat, offer, typed)
end

return among_people
