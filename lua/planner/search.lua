-- Tries a seat's moves on guessed games, giving more play-outs to those that do better.
local engine = require("engine.main")
local games = require("memory.main")
local guess = require("planner.guess")
local lists = require("support.lists")
local play_out = require("planner.play_out")
local port = require("memory.port")
local random = require("planner.random")
local seats = require("engine.turns.seats")
local value = require("planner.value")

local search = {}

local MOST_TRIED = 8
local MOST_FAILED_GUESSES = 12
-- A move that the policy likes e times as much starts ahead by so many standard errors.
local TRUST = 0.4
-- A move that is behind by so many standard errors has a sixteenth of the best one's chance.
local SPREAD = 0.3
-- A search ends early if its best move is so many standard errors ahead.
local CLEAR_LEAD = 1.5
-- It looks for that after every few guesses. A large budget makes more, so that rare events can show.
local FEWEST_GUESSES, BUDGET_FOR_A_GUESS = 6, 160

---@class Candidate
---@field index integer Among the legal moves.
---@field head_start number
---@field results number[] One for each guess, until it was dropped.
---@field score number|nil

---The natural logarithm, near enough. `math.log` differs between systems, and a square root doesn't.
local function logarithm(number)
  for _ = 1, 10 do
    number = math.sqrt(number)
  end
  return 1024 * (number - 1)
end

local function candidates_of(prior)
  local all = lists.map(prior, function(weight, index)
    return { index = index, head_start = TRUST * logarithm(weight), results = {} }
  end)
  local best_first = lists.sorted(all, function(candidate)
    return -candidate.head_start
  end)
  return lists.filter(lists.slice(best_first, 1, MOST_TRIED), function(candidate)
    return prior[candidate.index] > prior[best_first[1].index] * 1e-6
  end)
end

---Scores each in standard errors. All met the same guesses, so only their differences count as noise.
---@return Candidate[] # The best first.
---@return boolean # Whether more guesses are unlikely to change which that is.
local function ranked(candidates)
  local guesses, means, grand = #candidates[1].results, {}, 0
  for at, candidate in ipairs(candidates) do
    means[at] = 0
    for _, result in ipairs(candidate.results) do
      means[at] = means[at] + result / guesses
    end
    grand = grand + means[at] / #candidates
  end
  local squares, spread = 0, 0
  for made = 1, guesses do
    local level = 0
    for _, candidate in ipairs(candidates) do
      level = level + candidate.results[made] / #candidates
    end
    for at, candidate in ipairs(candidates) do
      local noise = candidate.results[made] - level - means[at] + grand
      squares, spread = squares + noise * noise, spread + (means[at] - grand) * (means[at] - grand)
    end
  end
  -- One guess can't tell noise from merit, so all is taken for noise.
  local variance = (guesses > 1 and squares / (guesses - 1) or spread) / math.max(#candidates - 1, 1)
  local error = math.sqrt(variance / math.max(guesses, 1)) + 1e-6
  for at, candidate in ipairs(candidates) do
    candidate.score = (means[at] - grand) / error + candidate.head_start
  end
  local order = lists.sorted(candidates, function(candidate)
    return -candidate.score
  end)
  return order, not order[2] or variance < 1e-12 or order[1].score - order[2].score >= CLEAR_LEAD
end

---Gives the moves that it took.
local function try_each(candidates, game, seat, lesson, seed)
  local spent, results = 0, {}
  for at, candidate in ipairs(candidates) do
    games.restore(game)
    local draws, round, offer = {}, engine.round(), engine.legal(seat)[candidate.index]
    for index, other in ipairs(seats.all()) do
      draws[other] = random.new(seed, index)
    end
    engine.take(seat, offer, offer.typed and "1" or "")
    spent = spent + 1 + play_out(lesson.likings, round, draws)
    results[at] = value.now(lesson.worths, seat)
  end
  for at, candidate in ipairs(port.failures[1] and {} or candidates) do
    table.insert(candidate.results, results[at])
  end
  return spent
end

---Call it within `games.trying`.
---@param guesser Guesser
---@param prior number[] The policy's weights.
---@param lesson Lesson
---@param budget integer The most moves. The guess that uses them up is finished.
---@param draw Random
---@return number[] weights
---@return integer play_outs
function search.weights(guesser, prior, lesson, budget, draw)
  local candidates, spent, failed, play_outs, halvings = candidates_of(prior), 0, 0, 0, 0
  local between_looks = math.max(FEWEST_GUESSES, math.floor(budget / BUDGET_FOR_A_GUESS))
  while candidates[2] and spent + guesser.moves < budget and failed < MOST_FAILED_GUESSES do
    port.failures = {}
    local game = guess.game(guesser, draw)
    failed = game and 0 or failed + 1
    if game then
      spent = spent + try_each(candidates, game, guesser.seat, lesson, random.seed(draw))
      play_outs = play_outs + #candidates
    end
    local guesses = #candidates[1].results
    if guesses > 0 and guesses % between_looks == 0 and select(2, ranked(candidates)) then
      break
    end
    if candidates[3] and candidates[1].results[2] and spent > budget * (halvings + 1) / 3 then
      candidates, halvings = lists.slice(ranked(candidates), 1, math.ceil(#candidates / 2)), halvings + 1
    end
  end
  if candidates[2] and not candidates[1].results[1] then
    return prior, 0
  end
  candidates = ranked(candidates)
  local weights = lists.map(prior, function()
    return 0
  end)
  for _, candidate in ipairs(candidates) do
    local behind = 1 + (candidates[1].score - candidate.score) / SPREAD
    weights[candidate.index] = 1 / (behind * behind * behind * behind)
  end
  return weights, play_outs
end

return search
