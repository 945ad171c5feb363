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
  panel.hidden = false;
  panel.scrollTop = 0;
  layOutPanel();
  setTabStop(byId(id));
  (coversPage.matches || opener || !byId(id) ? panel : byId(id)).focus();
}

function closePanel(id) {
  const hadFocus = panel.contains(document.activeElement) || document.activeElement === document.body;
  panel.hidden = true;
  layOutPanel();
  if (hadFocus) (opener ?? byId(id))?.focus();
}

function layOutPanel() {
  document.body.classList.toggle("open", !panel.hidden);
  document.querySelector("main").inert = coversPage.matches && !panel.hidden;
  fitMatrix();
}
