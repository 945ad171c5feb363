// Shows the open cell's detail, and keeps the focus where the reader can see it.
const panel = byId("panel");
const coversPage = matchMedia("(max-width: 62rem)");
let openId = "";
let opener = null;

async function showPanel(opened) {
  const [before, id] = [openId, opened?.id ?? ""];
  openId = id;
  matrix.querySelector("[aria-expanded]")?.removeAttribute("aria-expanded");
  byId(id)?.setAttribute("aria-expanded", "true");
  if (id === before) return;
  if (!opened) return closePanel(before);
  if (!before) opener = document.activeElement.closest("a");
  const markup = await unpack(opened.row.cells[opened.column].detail);
  // The reader may have moved on while that was unpacked.
  if (id !== openId) return;
  byId("detail").innerHTML = markup;
  setPanelShown(true, opener ?? byId(id));
  panel.scrollTop = 0;
  setTabStop(byId(id));
  (coversPage.matches || opener || !byId(id) ? panel : byId(id)).focus();
}

function closePanel(id) {
  const hadFocus = panel.contains(document.activeElement) || document.activeElement === document.body;
  setPanelShown(false, opener ?? byId(id));
  if (hadFocus) (opener ?? byId(id))?.focus();
}

// The page reflows beside the panel. What the reader clicked stays at its height on the screen.
function setPanelShown(isShown, clicked) {
  const top = clicked?.getBoundingClientRect().top;
  panel.hidden = !isShown;
  layOutPanel();
  if (clicked) scrollBy(0, clicked.getBoundingClientRect().top - top);
}

function layOutPanel() {
  document.body.classList.toggle("open", !panel.hidden);
  document.querySelector("main").inert = coversPage.matches && !panel.hidden;
  fitMatrix();
}
