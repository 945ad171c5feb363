// Moves through the matrix with the keyboard, across pages and past cells that have no result.
function positionsIn(column) {
  return [...shown.rows.keys()].filter((position) => shown.rows[position].cells[column]);
}

function sideways(here, column, step) {
  const usable = shown.columns.filter((other) => positionsIn(other).length > 0);
  const next = usable[usable.indexOf(column) + step];
  if (next === undefined) return null;
  // That adapter may share no case with this one, so take its nearest row.
  const nearer = (one, other) => (Math.abs(other - here) < Math.abs(one - here) ? other : one);
  return [positionsIn(next).reduce(nearer), next];
}

function destination({ row, column }, key) {
  const here = shown.rows.indexOf(row);
  if (key === "ArrowLeft" || key === "ArrowRight") return sideways(here, column, key === "ArrowLeft" ? -1 : 1);
  const down = positionsIn(column);
  const at = down.indexOf(here);
  const position = down[{ ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: down.length - 1 }[key]];
  return position === undefined ? null : [position, column];
}

function moveInMatrix(event) {
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  if (modified || !event.target.matches(".cell") || !/^(Arrow|Home|End)/.test(event.key)) return;
  event.preventDefault();
  const found = destination(findCell(event.target.id), event.key);
  if (!found) return;
  const [position, column] = found;
  const id = cellId(shown.rows[position], column);
  go({ page: pageOf(position) > 1 ? pageOf(position) : "", cell: openId && id }, { replace: true });
  setTabStop(byId(id));
  byId(id).focus();
}

async function useShortcut(event) {
  if (event.target === byId("search") || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Escape") closeCell();
  if (event.key === "/") {
    event.preventDefault();
    if (coversPage.matches) await closeCell();
    byId("search").focus();
  }
}
