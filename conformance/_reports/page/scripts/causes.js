// Keeps the list of causes and bugs to those that the filters leave, and lengthens it on request.
const CAUSES_AT_FIRST = 20;
let causeLimit = CAUSES_AT_FIRST;

function showCauses(view) {
  if (!byId("causes")) return;
  const all = [...byId("causes").children];
  const left = all.filter((cause) => shown.causes.has(cause.dataset.cause));
  // A cause that starts unfolded is news, so no limit hides it.
  const listed = new Set(left.filter((cause, position) => position < causeLimit || cause.open));
  for (const cause of all) cause.hidden = !listed.has(cause);
  const more = shown.causes.size - listed.size;
  Object.assign(byId("more-causes"), { hidden: more === 0, textContent: `Show more (${more})` });
  byId("causes-shown").textContent = isFiltered(view) ? `· ${shown.causes.size} match` : "";
  byId("cause-list").hidden = shown.causes.size === 0;
}

async function showMoreCauses() {
  const listed = () => [...byId("causes").querySelectorAll(".cause:not([hidden])")];
  const before = new Set(listed());
  causeLimit = Infinity;
  showCauses(readView());
  while (listed().length === before.size && laterCauses.length > 0) {
    byId("causes").insertAdjacentHTML("beforeend", await unpack(laterCauses.shift()));
    showCauses(readView());
  }
  listed().find((cause) => !before.has(cause))?.querySelector("summary").focus();
}
