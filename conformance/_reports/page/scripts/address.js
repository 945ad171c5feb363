// The address holds the whole view, so that reload, Back and a shared link all work.
const FILTERS = ["search", "adapter", "verdict", "cause"];
const NO_FILTERS = Object.fromEntries(FILTERS.map((name) => [name, ""]));
const isFiltered = (view) => FILTERS.some((name) => view[name]);

function readView(hash = location.hash) {
  const text = hash.slice(1);
  // A link may also name a cell alone, as `#case:adapter`.
  const values = new URLSearchParams(text.includes("=") ? text : `cell=${text}`);
  return Object.fromEntries([...FILTERS, "page", "cell"].map((name) => [name, values.get(name) ?? ""]));
}

function addressOf(changes) {
  const values = Object.entries({ ...readView(), ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(values)}`.replace(/%2F|%3A|%40/g, decodeURIComponent);
}

// Small moves replace the entry in the history, so that Back undoes a whole action.
function go(changes, { replace = false } = {}) {
  const address = addressOf(changes);
  if (address !== addressOf({})) history[replace ? "replaceState" : "pushState"](null, "", address);
  return show();
}
