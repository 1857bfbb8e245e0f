// Filters, keys, copying and the theme switch. The page is complete without any of it.
"use strict";

const one = (selector, root = document) => root.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const targetOf = (link) => document.getElementById(link.getAttribute("href").slice(1));

function setUpTheme() {
  const root = document.documentElement;
  const button = one("#theme");
  button.hidden = false;
  button.addEventListener("click", () => {
    const chosen = root.style.colorScheme;
    const dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.style.colorScheme = dark ? "light" : "dark";
  });
}

function addCopyButtons(root) {
  for (const source of all(":not(.copyable) > .copy", root)) {
    const wrapper = Object.assign(document.createElement("div"), { className: "copyable" });
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Copy" });
    source.replaceWith(wrapper);
    wrapper.append(source, button);
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(source.textContent);
        button.textContent = "Copied";
      } catch {
        getSelection().selectAllChildren(source);
        button.textContent = "Selected";
      }
      setTimeout(() => (button.textContent = "Copy"), 1500);
    });
  }
}

function setUpPanels() {
  let opener = null;
  let lastClicked = null;

  function follow(event) {
    const panel = document.getElementById(location.hash.slice(1));
    opener?.removeAttribute("aria-current");
    if (panel?.parentElement.id !== "panels") {
      if (!panel || panel.id === "closed") opener?.focus({ preventScroll: true });
      opener = null;
      return;
    }
    const selector = `a[href="#${CSS.escape(panel.id)}"]`;
    opener = lastClicked?.matches(`main ${selector}`) ? lastClicked : one(`.squares ${selector}`);
    opener?.setAttribute("aria-current", "true");
    if (!event) opener?.scrollIntoView({ block: "center", inline: "center" });
    addCopyButtons(panel);
    panel.tabIndex = 0;
    panel.focus({ preventScroll: true });
  }

  addEventListener("click", (event) => (lastClicked = event.target.closest("a")));
  addEventListener("hashchange", follow);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && one("#panels > :target")) one(".close").click();
  });
  follow();
}

// A table is one stop for the Tab key, and the arrow keys move within it.
function setUpKeys(table) {
  const moves = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
  const frame = table.parentElement;
  const visible = (link) => link && !link.closest("[hidden]");
  for (const link of all("a", table)) link.tabIndex = -1;

  frame.addEventListener("keydown", (event) => {
    const move = moves[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const cell = event.target.closest("td, th");
    if (!cell) return all("td a", table).find(visible)?.focus();
    let [row, column] = [cell.parentElement.rowIndex, cell.cellIndex];
    while (table.rows[(row += move[0])] && table.rows[0].cells[(column += move[1])]) {
      const link = table.rows[row].cells[column]?.firstElementChild;
      if (link?.matches("a") && visible(link)) return link.focus();
    }
  });
  frame.setAttribute("aria-description", "Use the arrow keys to move between cells.");
}

function setUpFilters(form, table) {
  const fields = form.elements;
  const heads = [...table.rows[0].cells].slice(1);
  const rows = all("tbody tr:not(.flavour)", table);
  const words = new Map();

  function wordsOf(cell) {
    if (!words.has(cell)) {
      const head = heads[cell.cellIndex - 1];
      const row = cell.parentElement;
      const message = one("samp", targetOf(cell.firstChild))?.textContent;
      const parts = [head.textContent, head.title, row.parentElement.dataset.package, row.cells[0].textContent];
      words.set(cell, [...parts, cell.textContent, message].join(" ").toLowerCase());
    }
    return words.get(cell);
  }

  // Each change, together with the last tested build before it.
  function changingCells() {
    const found = new Set();
    for (const body of table.tBodies) {
      const tested = [];
      for (const cell of all("td[class]:not(.skip, .unavailable, .unresolved)", body)) {
        if (cell.classList.contains("edge")) found.add(cell).add(tested[cell.cellIndex]);
        tested[cell.cellIndex] = cell;
      }
    }
    return found;
  }

  function apply() {
    const terms = fields.q.value.toLowerCase().split(/\s+/).filter(Boolean);
    const kinds = fields.outcome.value.split(" ").filter(Boolean);
    const changing = fields.changes.checked && changingCells();
    const filtering = Boolean(terms.length || kinds.length || changing);
    const columns = new Set();
    let [shown, total] = [0, 0];
    for (const row of rows) {
      const inFlavour = ["", row.parentElement.dataset.package].includes(fields.flavour.value);
      const before = shown;
      for (const cell of all("td[class]", row)) {
        const matches =
          inFlavour &&
          (!kinds.length || kinds.includes(cell.classList[0])) &&
          (!changing || changing.has(cell)) &&
          terms.every((term) => wordsOf(cell).includes(term));
        cell.classList.toggle("dim", !matches);
        if (matches) columns.add(cell.cellIndex);
        shown += matches;
        total += 1;
      }
      row.hidden = shown === before;
    }
    for (const row of [table.rows[0], ...rows]) {
      [...row.cells].forEach((cell, at) => (cell.hidden = at > 0 && filtering && !columns.has(at)));
    }
    for (const body of table.tBodies) body.hidden = !one("tr:not(.flavour, [hidden])", body);
    one("output", form).value = shown ? `${shown} of ${total} cells` : "No cell matches";
  }

  // The filters live in the address, so that a bookmark keeps them.
  function remember() {
    const address = new URL(location);
    address.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    try {
      history.replaceState(null, "", address);
    } catch {
      // Some browsers refuse this for a local file, which costs only the bookmark.
    }
  }

  const saved = new URLSearchParams(location.search);
  for (const name of ["q", "outcome", "flavour"]) fields[name].value = saved.get(name) ?? "";
  fields.changes.checked = saved.has("changes");
  const update = () => (apply(), remember());
  // Laying out a very large table again takes too long to do for every key.
  const slow = rows.length * heads.length > 3000;
  let pending;
  form.addEventListener("input", () => {
    clearTimeout(pending);
    if (slow) pending = setTimeout(update, 300);
    else update();
  });
  form.addEventListener("reset", () => setTimeout(update));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.hidden = false;
  if (saved.size) apply();
}

setUpTheme();
addCopyButtons(one("main"));
all(".squares").forEach(setUpKeys);
if (one("#filters")) setUpFilters(one("#filters"), one(".builds"));
setUpPanels();
