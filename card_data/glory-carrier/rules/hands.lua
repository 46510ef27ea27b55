-- Keeping a hand lawful: seven cards, and never a Glory beside an Ichabod.
local hands = {}

local shuffles = rules.message("shuffles_in", {
  one = "{player} shuffles a card into the deck.",
  other = "{player} shuffles {count} cards into the deck.",
})
local goes =
  rules.message("banished", "Glory and Ichabod cannot share a hand, so the {card} that you held goes.")
local give_worst = rules.message("give_worst", "Give away your worst card")
local pick_for_me = rules.message("pick_for_me", "Pick for me")

---@param player string
---@param key "id"|"type"
---@param value string
---@return string[]
function hands.holding(player, key, value)
  local found = {}
  for _, card in ipairs(game.cards(game.zone("hand", player))) do
    if game.card(card)[key] == value then
      found[#found + 1] = card
    end
  end
  return found
end

---The same words whatever went back, so that the table can't tell Glory, Ichabod and Favour apart.
---@param player string
---@param count integer
local function shuffle_in(player, count)
  game.say(shuffles({ player = player, count = count }))
  game.run("shuffle", { zone = game.zone("deck") })
end

rules.action("return_ichabod", {
  offers = function(player)
    local offers = {}
    for index, card in ipairs(hands.holding(player, "id", "ichabod")) do
      offers[index] = { card = card, to = game.zone("deck") }
    end
    return offers
  end,
  run = function(_, vars)
    shuffle_in(vars.player, 1)
  end,
})

-- Sends every copy of a character in the player's hand back into the deck.
rules.step("banish", {
  takes = { id = "text" },
  run = function(args, vars)
    local banished = hands.holding(vars.player, "id", args.id)
    if banished[1] then
      game.say(goes({ card = game.card(banished[1]).name }), vars.player)
      game.run("move", { cards = banished, to = game.zone("deck"), quiet = true })
      shuffle_in(vars.player, #banished)
    end
  end,
})

-- One card at a time, because each may banish others.
rules.step("refill", {
  takes = { player = "player" },
  run = function(args)
    local hand, deck = game.zone("hand", args.player), game.zone("deck")
    local left = game.count(deck) + game.count(game.zone("discard"))
    if game.count(hand) < game.counter("hand_size") and left > 0 then
      game.run("draw", { from = deck, to = hand })
      game.run("refill", args)
    end
  end,
})

rules.event("receive")

rules.step("give", {
  takes = { card = "card", to = "player" },
  run = function(args)
    if args.card then
      game.run("move", { cards = { args.card }, to = game.zone("hand", args.to) })
      game.emit("receive", { player = args.to, card = args.card })
    end
  end,
})

-- Gives the card that a player picks as their worst: a bad one, if they hold any.
rules.step("choose_worst", {
  takes = { player = "player" },
  gives = "card",
  run = function(args)
    local worst = hands.holding(args.player, "type", "bad")
    worst = worst[1] and worst or game.cards(game.zone("hand", args.player))
    if not worst[1] then
      return false
    end
    local choices, listed = {}, {}
    for _, card in ipairs(worst) do
      local facts = game.card(card)
      if not listed[facts.id] then
        listed[facts.id] = true
        choices[#choices + 1] = { label = facts.name, value = card }
      end
    end
    -- A question with one answer is never put, which would tell the table how few bad cards they hold.
    choices[#choices + 1] = { label = pick_for_me(), value = worst[game.roll(#worst)] }
    game.ask({ by = args.player, prompt = give_worst(), choices = choices })
    return nil
  end,
})

return hands
