"use strict";
// The page is complete without this: each cell's detail is in a <template> beside it.
const [matrix, panel, detail, search, show, count, closeButton] = [
  "matrix", "panel", "detail", "search", "show", "count", "close",
].map((id) => document.getElementById(id));
const rows = [...matrix.querySelectorAll("tr[data-case]")];
const texts = rows.map((row) => `${row.dataset.case} ${row.cells[0].textContent}`.toLowerCase());
let visible = rows;
let current = null;
let opened = null;

// The matrix is one tab stop, and the arrow keys move inside it.
function select(cell) {
  if (current) current.tabIndex = -1;
  current = cell;
  if (current) current.tabIndex = 0;
}

function openCell(cell) {
  opened?.removeAttribute("aria-expanded");
  opened = cell;
  select(cell);
  cell.setAttribute("aria-expanded", "true");
  detail.replaceChildren(cell.nextElementSibling.content.cloneNode(true));
  panel.hidden = false;
  panel.scrollTop = 0;
  document.body.classList.add("open");
  history.replaceState(null, "", `#${encodeURIComponent(cell.id).replace(/%2F|%3A/g, decodeURIComponent)}`);
}

function closePanel() {
  if (!opened) return;
  panel.hidden = true;
  document.body.classList.remove("open");
  opened.removeAttribute("aria-expanded");
  opened.focus();
  opened = null;
  history.replaceState(null, "", location.href.split("#")[0]);
}

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  rows.forEach((row, index) => {
    const named = words.every((word) => texts[index].includes(word));
    row.hidden = !named || (show.value !== "" && !row.querySelector(show.value));
  });
  for (const group of matrix.tBodies) group.hidden = !group.querySelector("[data-case]:not([hidden])");
  visible = rows.filter((row) => !row.hidden);
  count.value = visible.length < rows.length ? `${visible.length} of ${rows.length}` : "";
  if (!current || current.closest("tr").hidden) select(visible[0]?.querySelector("button"));
}

function neighbour(cell, key) {
  const [column, row] = [cell.parentElement.cellIndex, cell.closest("tr")];
  const across = [...row.querySelectorAll("button")];
  if (key === "ArrowLeft") return across[across.indexOf(cell) - 1];
  if (key === "ArrowRight") return across[across.indexOf(cell) + 1];
  const down = visible.map((each) => each.cells[column].firstElementChild).filter(Boolean);
  const here = down.indexOf(cell);
  const target = { ArrowUp: here - 1, ArrowDown: here + 1, Home: 0, End: down.length - 1 }[key];
  return down[target];
}

function followLink() {
  const cell = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!cell?.matches("#matrix button")) return;
  if (cell.closest("tr").hidden) {
    search.value = show.value = "";
    filter();
  }
  openCell(cell);
  cell.focus();
}

matrix.addEventListener("click", ({ target }) => {
  if (target === opened) closePanel();
  else if (target.matches("button")) openCell(target);
});
matrix.addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  if (modified || !/^(Arrow|Home|End)/.test(event.key)) return;
  event.preventDefault();
  const next = neighbour(event.target, event.key);
  if (!next) return;
  (opened ? openCell : select)(next);
  next.focus();
});
document.addEventListener("keydown", (event) => {
  if (event.target === search) return;
  if (event.key === "Escape") closePanel();
  if (event.key === "/") {
    event.preventDefault();
    search.focus();
  }
});
closeButton.addEventListener("click", closePanel);
search.addEventListener("input", filter);
show.addEventListener("change", filter);
addEventListener("hashchange", followLink);
filter();
followLink();
