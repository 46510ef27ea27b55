"""What a page lets its reader see or hear, and games to read it in."""

import shutil
import textwrap

from tests.words.made_up import english_in
from tts_export.support import resources

# What a reader has typed or may copy, a date, a key and the names of languages are no words of the page's.
_READ = """() => {
  const skipped = "script, style, noscript, time, .language option, .keys dt, .recording";
  const found = [document.title], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let at; (at = walker.nextNode()); ) if (!at.parentElement.closest(skipped)) found.push(at.data);
  for (const each of document.querySelectorAll(".recording small")) found.push(each.textContent);
  for (const name of ["aria-label", "aria-description", "title", "placeholder", "alt"]) {
    for (const each of document.querySelectorAll(`[${name}]`)) found.push(each.getAttribute(name));
  }
  return found;
}"""


def english_on(page):
    texts = page.evaluate(_READ)
    assert any(text.strip() and not text.isascii() for text in texts), "the page is empty"
    return english_in(texts)


def copy_of(game, folder):
    return shutil.copytree(next(resources.GAMES.glob(f"**/{game}")), folder / game)


def written(files, root):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(
            content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        )
    return root
