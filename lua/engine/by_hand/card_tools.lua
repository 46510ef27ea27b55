-- The tools that move, copy and show cards. They do all that a drag can, for a client that can't drag.
local agenda = require("engine.state.agenda")
local attachments = require("engine.cards.attachments")
local cards = require("engine.cards.cards")
local dice = require("engine.rules.dice")
local endless = require("engine.cards.endless")
local flow = require("engine.turns.flow")
local hand_moves = require("engine.by_hand.hand_moves")
local lists = require("support.lists")
local messages = require("engine.words.messages")
local offers = require("engine.offers.offers")
local port = require("engine.port")
local program = require("engine.rules.program")
local seats = require("engine.turns.seats")
local shops = require("engine.cards.shops")
local store = require("engine.state.store")
local tools = require("engine.by_hand.tools")
local zones = require("engine.cards.zones")

local GROUP = messages.new("tools.cards")

local function has_cards(zone)
  return zones.count(zone) > 0
end

local function is_hidden_pile(zone)
  local rule = zones.parse(zone).rule
  return rule.kind == "pile" and rule.face == "down"
end

---A deck is often called the same as the row that its cards are played to.
local function kind_label(rule)
  local is_ambiguous = rule.deck
    and lists.find(program.zones, function(other)
      return not other.deck and messages.same(other.label, rule.label)
    end)
  return is_ambiguous and messages.new("tools.deck", { zone = rule.label }) or rule.label
end

---Adds the two questions that name a zone: which, and then whose. The answer is its key.
---@param fits fun(zone: string, vars: table): any
local function zone_questions(name, words, fits)
  local function keys(rule, vars)
    return lists.map(rule.per == "player" and seats.from(vars.player) or { false }, function(seat)
      local key = zones.key(rule.name, seat)
      return fits(key, vars) and key or nil
    end)
  end
  local function kinds_of_zone(vars)
    local own_first = lists.sorted(program.zones, function(rule)
      return rule.kind == "hand" and 0 or rule.per == "player" and 1 or 2
    end)
    return lists.map(own_first, function(rule)
      return keys(rule, vars)[1] and { label = messages.named("zone", kind_label(rule)), value = rule.name }
        or nil
    end)
  end
  local function owners(vars)
    return lists.map(keys(program.zone[vars[name .. "_kind"]], vars), function(key)
      return { label = messages.named("zone", zones.label(key)), value = zones.parse(key).seat, gives = key }
    end)
  end
  return {
    { name = name .. "_kind", words = words, choices = kinds_of_zone, unlogged = true },
    { name = name, words = words, choices = owners },
  }
end

local function from_questions(fits)
  return zone_questions("from", messages.new("tools.from"), fits)
end

local function hosts(zone)
  return lists.map(attachments.slots_over(zone), function(spot)
    return port.look(spot, 1)[1]
  end)
end

local TO = zone_questions("to", messages.new("tools.to"), function(zone)
  if zones.parse(zone).rule.under then
    return hosts(zone)[1]
  end
  return (shops.at(zone) and shops.open_spots(zone) or zones.room(zone, 1))[1]
end)
TO[#TO + 1] = {
  name = "hosts",
  words = messages.new("tools.to"),
  when = function(vars)
    return zones.parse(vars.to).rule.under
  end,
  choices = function(vars)
    return tools.cards(hosts(vars.to), vars.player)
  end,
}
TO[#TO + 1] = {
  name = "position",
  words = messages.new("tools.to"),
  when = function(vars)
    return is_hidden_pile(vars.to)
  end,
  choices = function()
    return {
      { label = messages.new("tools.top"), value = "top" },
      { label = messages.new("tools.bottom"), value = "bottom" },
      { label = messages.new("tools.shuffled"), value = "shuffled" },
    }
  end,
}

local COUNT = { name = "count", words = messages.new("tools.how_many"), typed = "number", least = 1 }

local function send(moving, vars)
  for _, item in ipairs(moving) do
    local move = { card = item.card, from = item.at, to = vars.to, on = (vars.hosts or {})[1] }
    hand_moves.move(lists.with(move, { bottom = vars.position == "bottom" or nil }), vars)
  end
  if vars.position == "shuffled" then
    agenda.add("shuffle", { zone = vars.to })
  end
end

local function send_chosen(vars)
  send(
    lists.map(vars.chosen, function(card)
      return port.find(card) and { card = card, at = port.find(card) } or nil
    end),
    vars
  )
end

---Copies of a card in one place are offered once, so a deck that is searched gives no order away.
local function card_question(look)
  return {
    name = "chosen",
    words = messages.new("question.card"),
    always_asked = look,
    choices = function(vars)
      local listed = zones.cards(vars.from, look and vars.count or nil)
      listed = look and not vars.count and lists.sorted(listed, cards.rank) or listed
      local choices = tools.cards(listed, vars.player, not look, look)
      if not look and listed[2] then
        choices[#choices + 1] = { label = messages.new("tools.random"), gives = { dice.pick(listed) } }
      end
      return choices
    end,
  }
end

local function add(name, label, questions, run, quiet)
  tools.add({
    name = name,
    label = label,
    group = GROUP,
    questions = lists.flatten(questions),
    run = run,
    quiet = quiet,
  })
end

add("move", messages.new("tools.move"), {
  from_questions(function(zone)
    return not is_hidden_pile(zone) and has_cards(zone)
  end),
  { card_question(false) },
  TO,
}, send_chosen, true)

local FROM_A_PILE = from_questions(function(zone)
  return zones.parse(zone).rule.kind == "pile" and has_cards(zone)
end)

add("draw", messages.new("tools.draw"), { FROM_A_PILE, { COUNT }, TO }, function(vars)
  send(zones.placed(vars.from, vars.count), vars)
end, true)

local function is_unseen(zone, vars)
  return lists.find(zones.placed(zone, is_hidden_pile(zone) and 1 or nil), function(placed)
    return not zones.shows(placed.card, placed.at, vars.player)
  end)
end

local DEPTH = {
  name = "depth",
  words = messages.new("tools.how_many"),
  typed = "number",
  least = 1,
  when = function(vars)
    return is_hidden_pile(vars.from)
  end,
  choices = function(vars)
    local whole = { label = messages.new("by_hand.all"), value = zones.count(vars.from) }
    return lists.flatten({ tools.plain(lists.without({ 1, 2, 3, 5 }, { whole.value })), { whole } })
  end,
}

-- The looking is logged before anything is shown, so that nobody can look and then cancel unnoticed.
add("look", messages.new("tools.look"), { from_questions(is_unseen), { DEPTH } }, function(vars)
  local is_whole = not vars.depth or vars.depth >= zones.count(vars.from)
  local known = { player = vars.player, card = vars.card, _public = vars._public, from = vars.from }
  known.count = not is_whole and vars.depth or nil
  local shown = zones.cards(vars.from, known.count)
  agenda.add("reveal", { cards = is_whole and lists.sorted(shown, cards.rank) or shown, to = vars.player })
  tools.start("take_seen", known)
end)

tools.add({
  name = "take_seen",
  label = messages.new("tools.take_seen"),
  questions = lists.flatten({ { card_question(true) }, TO }),
  run = send_chosen,
  quiet = true,
})

add("reveal", messages.new("tools.reveal"), {
  from_questions(function(zone)
    return is_unseen(zone, {})
  end),
  { DEPTH },
}, function(vars)
  agenda.add("reveal", { cards = zones.cards(vars.from, vars.depth) })
end)

add("shuffle", messages.new("tools.shuffle"), { FROM_A_PILE }, function(vars)
  agenda.add("shuffle", { zone = vars.from })
end)

local function player_question(name, words)
  return {
    name = name,
    words = words,
    choices = function(vars)
      return tools.plain(lists.without(seats.from(vars.player), { vars.one }))
    end,
  }
end

local OWN_ZONE = {
  name = "zone",
  words = messages.new("tools.what"),
  choices = function()
    return lists.map(program.zones, function(rule)
      local is_used = rule.per == "player"
        and not rule.under
        and lists.find(seats.all(), function(seat)
          return has_cards(zones.key(rule.name, seat))
        end)
      return (is_used or rule.kind == "hand")
          and { label = messages.named("zone", rule.label), value = rule.name }
        or nil
    end)
  end,
}

---Each card takes the same place in the other's zone.
local function crossing(name, from, to)
  return lists.map(lists.reversed(zones.placed(zones.key(name, from))), function(placed)
    local spot = zones.spots(zones.key(name, to))[zones.parse(placed.at).slot or 1]
    return { card = placed.card, from = placed.at, to = spot }
  end)
end

add("swap", messages.new("tools.swap"), {
  {
    OWN_ZONE,
    player_question("one", messages.new("tools.whose")),
    player_question("other", messages.new("tools.with")),
  },
}, function(vars)
  local there, back = crossing(vars.zone, vars.one, vars.other), crossing(vars.zone, vars.other, vars.one)
  hand_moves.carry(lists.flatten({ there, back }), vars)
end)

add("copy", messages.new("tools.copy"), {
  from_questions(function(zone, vars)
    return has_cards(zone) and not is_unseen(zone, vars)
      or zones.parse(zone).rule.kind == "row" and has_cards(zone)
  end),
  {
    {
      name = "chosen",
      words = messages.new("question.card"),
      choices = function(vars)
        local known = lists.map(zones.placed(vars.from), function(placed)
          local can_copy = zones.shows(placed.card, placed.at, vars.player)
            and not cards.facts(placed.card).stranger
          return can_copy and placed.card or nil
        end)
        return tools.cards(known, vars.player)
      end,
    },
  },
  TO,
}, function(vars)
  local id = cards.id(vars.chosen[1])
  send({ { card = endless.original(id), at = program.endless[id] or cards.COPIES } }, vars)
end)

---The action that a reaction has gone ahead of, and that is yet to be taken again.
---@return Taking|nil
local function answered()
  local task = agenda.nearest({ take = true })
  return task and task.args.serial ~= store.get("stopped") and task.args or nil
end

tools.add({
  name = "stop",
  label = messages.new("tools.stop"),
  group = GROUP,
  only = answered,
  questions = {},
  run = function(vars)
    local taking = answered()
    store.set("stopped", taking.serial)
    if taking.card and zones.parse(port.find(taking.card) or "").rule.kind == "hand" then
      tools.start("move_stopped", lists.with(vars, { chosen = { taking.card } }))
    end
  end,
})

tools.add({
  name = "move_stopped",
  label = messages.new("tools.move_stopped"),
  questions = TO,
  run = send_chosen,
  quiet = true,
})

local function free_offers(seat)
  return lists.flatten(lists.map((flow.phase() or { actions = {} }).actions, function(action)
    return not action.reacts and offers.of_action(seat, action) or nil
  end))
end

local ACTION = {
  name = "action",
  words = messages.new("question.choose"),
  choices = function(vars)
    local choices = lists.map(free_offers(vars.player), function(offer)
      local fits = not vars.fitting or lists.index(vars.fitting, offer.key)
      return fits and { label = offer.unpriced, gives = offer.key } or nil
    end)
    return lists.distinct(choices, function(choice)
      return messages.words(choice.label)
    end)
  end,
}

-- A drop that fits several actions asks among those, which are `fitting`, and keeps its `aim`.
add("act", messages.new("tools.act"), { { ACTION } }, function(vars)
  local offer = offers.in_phase(vars.player, vars.action)
  if offer then
    hand_moves.act(offer, { aim = vars.aim }, vars)
  end
end, true)
