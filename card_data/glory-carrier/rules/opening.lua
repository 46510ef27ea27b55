-- The first seven cards.
local hands = require("hands")

local RIVAL = { ichabod = "glory", glory = "ichabod" }

local exchanges = rules.message("exchanges", "You hold both Glory and Ichabod, so you exchange {card}.")
local dealt_again = rules.message("dealt_again", "One hand is too near a win, so the cards are dealt again.")

---@param value 0|1
local function set_dealing(value)
  game.add("dealing", nil, value - game.counter("dealing"))
end

rules.step("deal_opening_hands", {
  run = function()
    set_dealing(1)
    for _, player in ipairs(game.players()) do
      local hand = game.zone("hand", player)
      game.run("draw", { from = game.zone("deck"), to = hand, count = game.counter("hand_size") })
    end
    game.run("settle_opening_hands")
  end,
})

rules.step("settle_opening_hands", {
  run = function()
    set_dealing(1)
    for _, player in ipairs(game.players()) do
      game.run("correct_hand", { player = player, id = "ichabod" })
    end
    game.run("finish_deal")
  end,
})

-- While a hand has both, its Ichabods and its Glories take turns to be exchanged, starting with `id`.
-- The log says nothing of it: after one exchange, everyone would know who holds a Glory.
rules.step("correct_hand", {
  takes = { player = "player", id = "text" },
  run = function(args)
    local leaving = hands.holding(args.player, "id", args.id)
    if not (leaving[1] and hands.holding(args.player, "id", RIVAL[args.id])[1]) then
      return
    end
    local deck = game.zone("deck")
    game.say(exchanges({ card = game.card(leaving[1]).name }), args.player)
    game.run("move", { cards = leaving, to = deck, position = "bottom", quiet = true })
    game.run("draw", { from = deck, to = game.zone("hand", args.player), count = #leaving, quiet = true })
    game.run("shuffle", { zone = deck })
    game.run("correct_hand", { player = args.player, id = RIVAL[args.id] })
  end,
})

---@return boolean
local function anyone_lucky()
  for _, player in ipairs(game.players()) do
    local good = #hands.holding(player, "type", "good")
    if good >= game.option("lucky") and hands.holding(player, "id", "glory")[1] then
      return true
    end
  end
  return false
end

rules.step("finish_deal", {
  run = function()
    if not (game.option("redeal") and anyone_lucky()) then
      set_dealing(0)
      return
    end
    game.say(dealt_again())
    for _, player in ipairs(game.players()) do
      local hand = game.cards(game.zone("hand", player))
      game.run("move", { cards = hand, to = game.zone("deck"), quiet = true })
    end
    game.run("shuffle", { zone = game.zone("deck") })
    game.run("deal_opening_hands")
  end,
})
