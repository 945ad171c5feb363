// Keeps the list of causes to the chosen adapter, and unpacks the rest of a long list.
function showCauses({ adapter }) {
  if (!byId("causes")) return;
  for (const cause of byId("causes").children) {
    cause.hidden = adapter !== "" && cause.dataset.adapter !== adapter;
  }
  byId("more-causes").hidden = laterCauses.length === 0;
}

async function showMoreCauses() {
  const last = byId("causes").lastElementChild;
  byId("causes").insertAdjacentHTML("beforeend", await unpack(laterCauses.shift()));
  showCauses(readView());
  last.nextElementSibling.querySelector("summary").focus();
}
