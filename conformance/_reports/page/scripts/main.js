// Draws the view that the address names, and turns each action into a new address.
function show() {
  const view = readView();
  const opened = findCell(view.cell);
  showMatrix(view, opened);
  showCauses(view);
  return showPanel(opened);
}

const filterBy = (changes, options) => go({ ...changes, page: "", cell: "" }, options);
const closeCell = () => go({ cell: "", page: shown.page > 1 ? shown.page : "" });
const scrollToMatrix = () => byId("cases").scrollIntoView();

async function turnPage(step) {
  await go({ page: shown.page + step, cell: "" });
  scrollToMatrix();
}

// Each of these is a selector, and what a click on such an element does.
const CLICKS = {
  "[data-copy]": copy,
  "[data-opens]": (link) => go({ cell: readView(link.hash).cell }),
  "[data-scroll]": (link) => go(readView(link.hash)).then(() => byId("filters").scrollIntoView()),
  "#to-matrix": scrollToMatrix,
  "#more-causes": showMoreCauses,
  "#clear": () => filterBy(NO_FILTERS),
  "#close": closeCell,
  "#previous": () => turnPage(-1),
  "#next": () => turnPage(1),
  ".cell": (cell) => {
    opener = null;
    return cell.id === openId ? closeCell() : go({ cell: cell.id });
  },
  ".head": async ({ value }) => {
    await filterBy({ adapter: readView().adapter ? "" : value });
    [...matrix.querySelectorAll(".head")].find((head) => head.value === value).focus();
  },
};

document.addEventListener("click", (event) => {
  // With a modifier, a link opens in a new tab as usual.
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const selector = Object.keys(CLICKS).find((each) => event.target.closest(each));
  if (!selector) return;
  event.preventDefault();
  CLICKS[selector](event.target.closest(selector));
});
byId("search").addEventListener("input", ({ target }) => {
  filterBy({ search: target.value }, { replace: readView().search !== "" });
});
for (const name of ["adapter", "verdict"]) {
  byId(name).addEventListener("change", ({ target }) => filterBy({ [name]: target.value }));
}
matrix.addEventListener("keydown", moveInMatrix);
document.addEventListener("keydown", useShortcut);
addEventListener("popstate", show);
addEventListener("resize", layOutPanel);

await show();
