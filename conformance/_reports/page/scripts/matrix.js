// Filters the rows and draws one page of them, so that the size of a run costs no layout.
const PAGE_ROWS = 250;
const MARKS = { passed: "✓", failed: "✕", errored: "!", "known-failing": "≈", skipped: "–", unsupported: "∅", absent: "?" };
const matrix = byId("matrix");
const cellId = (row, column) => `${row.case}:${columns[column]}`;
const shown = { filters: null, rows: [], columns: [], causes: new Set(), page: 0 };

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function matcher({ search, verdict, cause }) {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const verdicts = verdict.split(",");
  return (row, cell) => {
    if (!cell || (cause && !cell.causes.includes(cause))) return false;
    if (verdict && !(verdict === "changed" ? cell.change : verdicts.includes(cell.verdict))) return false;
    cell.searched ??= `${row.case} ${row.name} ${row.tier} ${cell.words}`.toLowerCase();
    return words.every((word) => cell.searched.includes(word));
  };
}

function filterRows(view) {
  const matches = matcher(view);
  shown.columns = [...columns.keys()].filter((column) => !view.adapter || columns[column] === view.adapter);
  const matching = (row) => shown.columns.map((column) => row.cells[column]).filter((cell) => matches(row, cell));
  shown.rows = rows.filter((row) => matching(row).length > 0);
  const causes = shown.rows.flatMap(matching).flatMap((cell) => cell.causes);
  // A case may show other bugs beside the one that was asked for.
  shown.causes = new Set(causes.filter((cause) => !view.cause || cause === view.cause));
}

function drawHead({ adapter }) {
  const heads = shown.columns.map((column) => {
    const title = adapter ? "Show all adapters" : "Show only this adapter";
    const head = element("button", { className: "head", title, value: columns[column] }, columns[column]);
    head.setAttribute("aria-pressed", adapter !== "");
    return element("th", { scope: "col" }, head);
  });
  return element("thead", {}, element("tr", {}, element("th", { scope: "col" }, "Case"), ...heads));
}

function drawCell(row, column) {
  const cell = row.cells[column];
  const box = element("td", { className: cell ? "" : "empty dim" });
  box.dataset.adapter = columns[column];
  if (!cell) return Object.assign(box, { textContent: "no result" });
  const className = `cell ${cell.verdict}${cell.change ? " changed" : ""}`;
  const button = element("button", { id: cellId(row, column), className, title: cell.change, tabIndex: -1 }, cell.verdict);
  button.dataset.mark = MARKS[cell.verdict];
  box.append(button);
  return box;
}

function drawRow(row) {
  const tier = row.tier ? [element("span", { className: "tag" }, row.tier), " "] : [];
  const name = element("span", { className: "dim" }, row.name);
  const head = element("th", { scope: "row" }, row.case.split("/").at(-1), " ", ...tier, name);
  const drawn = element("tr", {}, head, ...shown.columns.map((column) => drawCell(row, column)));
  drawn.dataset.case = row.case;
  return drawn;
}

function drawBodies(pageRows) {
  const bodies = new Map();
  for (const row of pageRows) {
    const folder = row.case.slice(0, row.case.lastIndexOf("/") + 1) || "./";
    if (!bodies.has(folder)) {
      const head = element("th", { scope: "rowgroup", colSpan: shown.columns.length + 1 }, folder);
      bodies.set(folder, element("tbody", {}, element("tr", { className: "folder" }, head)));
    }
    bodies.get(folder).append(drawRow(row));
  }
  return bodies.values();
}

function drawControls(view, pages) {
  for (const name of ["search", "adapter", "verdict"]) byId(name).value = view[name];
  const filtered = isFiltered(view);
  byId("count").value = filtered ? `${shown.rows.length} of ${rows.length} cases${view.cause ? ", with one cause" : ""}` : "";
  byId("clear").hidden = !filtered;
  byId("pages").hidden = pages < 2;
  byId("page").textContent = `Page ${shown.page} of ${pages}`;
  byId("previous").disabled = shown.page === 1;
  byId("next").disabled = shown.page === pages;
}

const pageOf = (position) => Math.floor(position / PAGE_ROWS) + 1;

function showMatrix(view, opened) {
  const filters = JSON.stringify(FILTERS.map((name) => view[name]));
  if (filters !== shown.filters) filterRows(view);
  const pages = pageOf(Math.max(shown.rows.length - 1, 0));
  // An open cell brings its own page, if the filters leave it.
  const wanted = pageOf(shown.rows.indexOf(opened?.row)) || Number.parseInt(view.page) || 1;
  const page = Math.min(Math.max(wanted, 1), pages);
  if (filters === shown.filters && page === shown.page) return;
  Object.assign(shown, { filters, page });
  matrix.replaceChildren(drawHead(view), ...drawBodies(shown.rows.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS)));
  setTabStop(matrix.querySelector(".cell"));
  drawControls(view, pages);
  fitMatrix();
}

// Where the columns do not fit side by side, each row lists its cells under its name.
function fitMatrix() {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  matrix.classList.toggle("stacked", byId("cases").clientWidth < (15 + 8.6 * shown.columns.length) * rem);
}

// The matrix is one tab stop, and the arrow keys move inside it.
function setTabStop(button) {
  if (!button) return;
  for (const other of matrix.querySelectorAll('.cell[tabindex="0"]')) other.tabIndex = -1;
  button.tabIndex = 0;
}

function findCell(id) {
  for (const row of id ? rows : []) {
    if (!id.startsWith(row.case)) continue;
    const column = row.cells.findIndex((cell, index) => cell && cellId(row, index) === id);
    if (column >= 0) return { id, row, column };
  }
  return null;
}
