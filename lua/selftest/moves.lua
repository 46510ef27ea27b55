-- Probes of movement, zones and hands. One that returns nil could not be tried at this table.
local bench = require("bench")

local function hand(colour)
  return bench.piles(Player[colour].getHandObjects())
end

--- A probe that needs a seat, with someone in it or without.
local function at_seat(seated, try)
  return function()
    local colour = bench.seat(seated)
    return colour and (try(colour))
  end
end

local function leaving_hand(move)
  return at_seat(true, function(colour)
    local card = bench.card("a", 0)
    card.deal(1, colour)
    bench.rest(card)
    move(card)
    bench.rest(card)
    return #hand(colour) == 0 and "it leaves" or "it stays"
  end)
end

return {
  {
    "is_face_down after flip",
    { "changes later" },
    function()
      local card = bench.card("a", 0)
      card.flip()
      local at_once = not card.is_face_down
      return at_once and "changes at once" or bench.rest(card).is_face_down and "stays" or "changes later"
    end,
  },
  {
    "a die's resting, in the frame of roll and three frames on",
    { "true, false", "false, false" },
    function()
      local die = bench.rest(bench.spawn(bench.data("Die_6"), 0))
      die.roll()
      local at_once = die.resting
      bench.frames(3)
      return tostring(at_once) .. ", " .. tostring(die.resting)
    end,
  },
  {
    "when a zone lists a card that is moved into it",
    { "later" },
    function()
      local zone, card = bench.zone(0), bench.card("a", 1)
      card.setPosition(bench.spot(0))
      local at_once = #bench.piles(zone.getObjects()) > 0
      bench.rest(card)
      return at_once and "at once" or #bench.piles(zone.getObjects()) > 0 and "later" or "never"
    end,
  },
  {
    "a tagged zone, and an untagged deck of tagged cards",
    { "not listed" },
    function()
      local zone = bench.zone(0, { "selftest" })
      local cards = { bench.card_data("a"), bench.card_data("b") }
      cards[1].Tags, cards[2].Tags = { "selftest" }, { "selftest" }
      bench.rest(bench.spawn(bench.data("Deck", { DeckIDs = { 1, 1 }, ContainedObjects = cards }), 0))
      return #bench.piles(zone.getObjects()) > 0 and "listed" or "not listed"
    end,
  },
  {
    "a card that passes through a zone",
    { "enters" },
    function()
      local zone, card, seen = bench.zone(0), bench.card("a", -1), "is not noticed"
      bench.on_enter = function(entered, object)
        seen = entered == zone and object == card and "enters" or seen
      end
      card.setPositionSmooth(bench.spot(1), false, false)
      bench.rest(card)
      return seen
    end,
  },
  {
    "dealing 5 from a face-down deck of 3",
    { "0 at once, then 3 face up" },
    at_seat(true, function(colour)
      bench.deck("abc", 0).deal(5, colour)
      local at_once = #hand(colour)
      bench.seconds(3)
      local cards = hand(colour)
      local face = cards[1] and cards[1].is_face_down and " face down" or " face up"
      return at_once .. " at once, then " .. #cards .. face
    end),
  },
  {
    "dealing 1 to an empty seat",
    { "1 arrives" },
    at_seat(false, function(colour)
      bench.deck("abc", 0).deal(1, colour)
      bench.seconds(3)
      return #hand(colour) .. " arrives"
    end),
  },
  {
    "printing to an empty seat",
    { "an error" },
    at_seat(false, function(colour)
      return pcall(printToColor, "Self-test", colour) and "no error" or "an error"
    end),
  },
  {
    "setPosition on a card in a hand",
    { "it leaves" },
    leaving_hand(function(card)
      card.setPosition(bench.spot(0))
    end),
  },
  {
    "setPositionSmooth on a card in a hand",
    { "it stays" },
    leaving_hand(function(card)
      card.setPositionSmooth(bench.spot(0))
    end),
  },
  {
    "setPositionSmooth a frame after use_hands is turned off",
    { "it leaves" },
    leaving_hand(function(card)
      card.use_hands = false
      bench.frames(1)
      card.setPositionSmooth(bench.spot(0))
    end),
  },
  {
    "a hand ab after its cards are set to each other's positions",
    { "ba" },
    at_seat(true, function(colour)
      for _, name in ipairs({ "a", "b" }) do
        local card = bench.card(name, 0)
        card.deal(1, colour)
        bench.rest(card)
      end
      local first, second = table.unpack(hand(colour))
      local at, other = first.getPosition(), second.getPosition()
      first.setPosition(other)
      second.setPosition(at)
      bench.seconds(1)
      return hand(colour)[1] == second and "ba" or "ab"
    end),
  },
  {
    "when a new turn_color reads back, if two seats are taken",
    { "at once", "in hotseat, within 2.3 seconds" },
    function()
      local seated = getSeatedPlayers()
      if Turns.enable or not seated[2] then
        return nil
      end
      bench.afterwards(function()
        Turns.enable = false
      end)
      Turns.enable = true
      local colour = Turns.turn_color == seated[1] and seated[2] or seated[1]
      Turns.turn_color = colour
      local at_once = Turns.turn_color == colour
      bench.seconds(2.3)
      local hotseat = Player[seated[1]].steam_id == Player[seated[2]].steam_id
      return Turns.turn_color ~= colour and "later still"
        or at_once and "at once"
        or (hotseat and "in hotseat" or "with different Steam ids") .. ", within 2.3 seconds"
    end,
  },
  {
    "when onPlayerTurn follows a script's change of turn",
    { "later" },
    at_seat(true, function(colour)
      if Turns.enable then
        return nil -- A game is going on.
      end
      local calls = 0
      bench.on_turn = function()
        calls = calls + 1
      end
      bench.afterwards(function()
        Turns.enable = false
      end)
      Turns.enable = true
      Turns.turn_color = colour
      local at_once = calls > 0
      bench.seconds(1)
      return at_once and "at once" or calls > 0 and "later" or "never"
    end),
  },
}
