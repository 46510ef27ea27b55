// A page's choices are kept after the # of its address, so that a link or Back brings them again.

// The search box of a page with no script can only send its words after a ?.
export const chosen = () => new URLSearchParams(location.hash.slice(1) || location.search);

/** @param {Record<string, string>} values */
export function choose(values) {
  const all = chosen();
  for (const [key, value] of Object.entries(values)) value ? all.set(key, value) : all.delete(key);
  history.replaceState(history.state, "", `${location.href.split(/[?#]/)[0]}#${all}`);
}
