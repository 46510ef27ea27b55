-- Probes of decks and bags. Each is {what it tries, what the headless table allows, how to try it}.
local bench = require("bench")

local function take(container, params)
  params.position = bench.spot(1)
  return container.takeObject(params)
end

local function outcome(action)
  return pcall(action) and "no error" or "an error"
end

local function count_after_dropping(face_up)
  bench.card("b", 0, face_up)
  return #bench.piles() .. " piles"
end

return {
  {
    "a destroyed object, in an if",
    { "true" },
    function()
      local card = bench.card("a", 0)
      card.destruct()
      bench.frames(2)
      return card and "true" or "false"
    end,
  },
  {
    "the card taken from face-down abc, then from face-up abc",
    { "ac" },
    function()
      return take(bench.deck("abc", -1), {}).getName() .. take(bench.deck("abc", 0, true), {}).getName()
    end,
  },
  {
    "taking from an empty bag",
    { "nil" },
    function()
      return take(bench.rest(bench.spawn(bench.data("Bag"), 0, true)), {}) == nil and "nil" or "an object"
    end,
  },
  {
    "the card taken from a bag of ab",
    { "b" },
    function()
      local data = bench.data("Bag", { ContainedObjects = { bench.card_data("a"), bench.card_data("b") } })
      return take(bench.rest(bench.spawn(data, 0, true)), {}).getName()
    end,
  },
  {
    "taking by an unknown guid",
    { "an error" },
    function()
      local deck = bench.deck("abc", 0)
      return outcome(function()
        take(deck, { guid = "nobody" })
      end)
    end,
  },
  {
    "taking by an index past the end",
    { "an error" },
    function()
      local deck = bench.deck("abc", 0)
      return outcome(function()
        take(deck, { index = 9 })
      end)
    end,
  },
  {
    "the last card of a named and tagged deck ab",
    { "b, untagged" },
    function()
      local deck = bench.deck("ab", 0, false, { Nickname = "deck", Tags = { "selftest" } })
      take(deck, {})
      local card = bench.rest(deck.remainder)
      return card.getName() .. (card.hasTag("selftest") and ", tagged" or ", untagged")
    end,
  },
  {
    "the GUID of a deck made of two cards",
    { "new" },
    function()
      local first, second = bench.card("a", 0), bench.card("b", 1)
      local old = { [first.getGUID()] = "the lower card's", [second.getGUID()] = "the upper card's" }
      second.setPosition(bench.spot(0))
      bench.rest(second)
      return old[bench.piles()[1].getGUID()] or "new"
    end,
  },
  {
    "deck abc after card d lands on it",
    { "dabc" },
    function()
      local deck = bench.deck("abc", 0)
      bench.card("d", 0)
      return bench.gone(deck) and "a new deck" or bench.names(deck)
    end,
  },
  {
    "which survives when a deck lands on a deck",
    { "the lower, as cdab", "the upper, as cdab" },
    function()
      local lower, upper = bench.deck("ab", 0), bench.deck("cd", 0)
      local which = not bench.gone(lower) and "the lower"
        or not bench.gone(upper) and "the upper"
        or "neither"
      return which .. ", as " .. bench.names(bench.piles()[1])
    end,
  },
  {
    "a face-up card dropped on a face-down one",
    { "2 piles" },
    function()
      bench.card("a", 0)
      return count_after_dropping(true)
    end,
  },
  {
    "a card dropped on a locked one",
    { "2 piles" },
    function()
      bench.card("a", 0).setLock(true)
      return count_after_dropping(false)
    end,
  },
  {
    "a round card dropped on a rounded one",
    { "2 piles" },
    function()
      bench.shaped_card(0, 0)
      bench.shaped_card(4, 0)
      return #bench.piles() .. " piles"
    end,
  },
  {
    "the height of a deck of 300, beside one of 220",
    { "the same" },
    function()
      local short, tall = bench.deck(string.rep("a", 220), -1), bench.deck(string.rep("a", 300), 1)
      return tall.getBounds().size.y - short.getBounds().size.y < 0.05 and "the same" or "taller"
    end,
  },
  {
    "shuffling a deck that is being searched, and putting a card in it",
    { "nothing happens" },
    function()
      local colour = bench.seat(true)
      if not colour then
        return nil
      end
      local deck, card = bench.deck("abcdefghijklmnop", 0), bench.card("z", 1)
      deck.Container.search(Player[colour], 16)
      bench.seconds(1)
      deck.shuffle()
      deck.putObject(card)
      bench.seconds(1)
      return bench.names(deck) == "abcdefghijklmnop" and "nothing happens"
        or "it becomes " .. bench.names(deck)
    end,
  },
  {
    "the count and order when d is put on abc from above",
    { "3 at once, then dabc", "4 at once, then dabc" },
    function()
      local deck, card = bench.deck("abc", 0), bench.card("d", 1)
      card.setPosition(bench.spot(0, 3))
      deck.putObject(card)
      local count = deck.getQuantity()
      bench.seconds(1)
      return count .. " at once, then " .. bench.names(deck)
    end,
  },
  {
    "putting d into abc at index 1",
    { "adbc" },
    function()
      local deck = bench.deck("abc", 0)
      deck.putObject(bench.card("d", 1), 1)
      bench.seconds(1)
      return bench.names(deck)
    end,
  },
  {
    "putting d into a deck abc whose script refuses it",
    { "abc" },
    function()
      local deck = bench.deck("abc", 0, false, { LuaScript = "function tryObjectEnter() return false end" })
      deck.putObject(bench.card("d", 1))
      bench.seconds(1)
      return bench.names(deck)
    end,
  },
  {
    "grouping d with a deck abc whose script refuses it",
    { "abc" },
    function()
      local deck = bench.deck("abc", 0, false, { LuaScript = "function tryObjectEnter() return false end" })
      group({ deck, bench.card("d", 1) })
      bench.seconds(1)
      return bench.gone(deck) and "a new deck" or bench.names(deck)
    end,
  },
  {
    "when a shuffle changes the order",
    { "at once" },
    function()
      local deck = bench.deck("abcdefghijklmnop", 0)
      deck.shuffle()
      local order = bench.names(deck)
      bench.seconds(1)
      return order ~= "abcdefghijklmnop" and order == bench.names(deck) and "at once" or "later"
    end,
  },
}
