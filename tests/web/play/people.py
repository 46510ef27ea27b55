"""People at the page. They know only what is on screen, and use a real mouse, finger or keyboard."""

import random

# Gives what could be pressed, once the page has no request under way. Each point is one that would hit it.
_SURVEY = """async () => {
  const isWaiting = () => document.body.matches(".busy") || !document.querySelector(".prompt");
  while (isWaiting()) await new Promise((go) => setTimeout(go, 5));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const first = (...selectors) => selectors.map(all).find((found) => found.length) ?? [];
  const inDialog = document.querySelector("dialog[open]") !== null;
  window.usable = inDialog
    ? first("dialog .offer, dialog .glows")
    : first(".space.glows", ".stage .glows, .prompt .offer, .prompt form");
  window.ending = all(".prompt button.main[data-offer]")[0];
  return {
    over: all(".prompt.over").length > 0,
    yours: all(".prompt.yours").length > 0,
    phase: document.querySelector(".phase").textContent,
    in_dialog: inDialog,
    can_end: Boolean(window.ending),
    usable: window.usable.map((element) => ({
      label: element.ariaLabel ?? element.textContent,
      is_form: element.matches("form"),
      can_drag: element.matches(".stage .card.glows:not(.answer), .piece.glows"),
      is_piece: element.matches(".piece"),
      in_hand: element.matches(".hand *"),
    })),
  };
}"""
_POINT = """(element) => {
  element?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = element?.getBoundingClientRect();
  for (const down of box ? [0.5, 0.25, 0.06] : []) {
    for (const across of [0.5, 0.3, 0.2, 0.12, 0.06]) {
      const [x, y] = [box.left + box.width * across, box.top + box.height * down].map(Math.round);
      if (element.contains(document.elementFromPoint(x, y))) return [x, y];
    }
  }
  return null;
}"""
_NEXT_CHANGE = """new Promise((go) => {
  const watcher = new MutationObserver(() => go(watcher.disconnect()));
  watcher.observe(document.body, { subtree: true, childList: true });
  setTimeout(go, 100);
})"""
_MOST_ACTIONS_IN_A_PHASE = 14


class Mouse:
    """Clicks, and drags every third card or piece. `page` is Playwright's, or has the same few methods."""

    def __init__(self, page, seed=1, shuns=()):
        self.page, self.moves, self.drags = page, 0, 0
        self._chance, self._shuns = random.Random(seed), shuns
        self._phase, self._actions = "", 0

    def survey(self):
        return self.page.evaluate(f"({_SURVEY})()")

    def point(self, element):
        """`element` is JavaScript. There is no point if another player's move has just taken it away."""
        return self.page.evaluate(f"({_POINT})({element})")

    def move(self):
        """Do one thing, if the game waits for this player. Gives what was on screen before."""
        seen = self.survey()
        if seen["phase"] != self._phase or not seen["yours"]:
            self._phase, self._actions = seen["phase"], 0
        usable = [
            (f"usable[{index}]", each)
            for index, each in enumerate(seen["usable"])
            if not each["label"].startswith(self._shuns)
        ]
        if seen["in_dialog"] and not usable:
            self.page.keyboard.press("Escape")
        elif not (seen["yours"] or seen["in_dialog"]):
            return seen
        elif (
            seen["can_end"]
            and not seen["in_dialog"]
            and (not usable or self._actions > _MOST_ACTIONS_IN_A_PHASE)
        ):
            self._actions = 0
            self.end()
        elif usable:
            self._actions += 1
            self.use(*self._chance.choice([one for one in usable if one[1]["in_hand"]] or usable))
        self.moves += 1
        return seen

    def end(self):
        self.press("ending")

    def press(self, element):
        if point := self.point(element):
            self.page.mouse.click(*point)

    def use(self, element, facts):
        if facts["is_form"]:
            self.press(f"{element}[0]")
            self.page.keyboard.press("1")
            self.page.keyboard.press("Enter")
        elif facts["can_drag"] and self.moves % 3 == 0:
            target = ".space.glows" if facts["is_piece"] else ".destination, .prompt h2"
            self.drag(element, f"document.querySelector('{target}')")
        else:
            self.press(element)

    def drag(self, element, target):
        if not (start := self.point(element)):
            return
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(start[0] + 4, start[1] - 14)
        self.page.mouse.move(*(self.point(target) or start))
        self.page.mouse.up()
        self.drags += 1


class Finger(Mouse):
    def press(self, element):
        if point := self.point(element):
            self.page.touchscreen.tap(*point)

    def use(self, element, facts):
        super().use(element, facts | {"can_drag": False})


class Keys(Mouse):
    def end(self):
        self.page.keyboard.press("e")

    def press(self, element):
        """Tab towards it, from wherever the page has left the focus."""
        way = f"""(() => {{
          const [wanted, focused] = [{element}, document.activeElement];
          if (!wanted.isConnected || wanted === focused) return wanted.isConnected ? "Enter" : "";
          const isPast = wanted.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
          return isPast ? "Shift+Tab" : "Tab";
        }})()"""
        for _ in range(40):
            if key := self.page.evaluate(way):
                self.page.keyboard.press(key)
            if key in ("Enter", ""):
                return
        raise AssertionError("Tab does not reach it")

    def use(self, element, facts):
        super().use(element, facts | {"can_drag": False})


def play(people, until=lambda seen: seen["over"], most_turns=4000):
    """Each moves whenever they can, until all of their screens meet the condition."""
    for _ in range(most_turns):
        screens = [person.move() for person in people]
        if all(map(until, screens)):
            return
        if not any(seen["yours"] for seen in screens):
            people[0].page.evaluate(_NEXT_CHANGE)
    raise AssertionError(f"The game is stuck at {screens}")
