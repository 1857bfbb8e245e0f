
// Which cells and bugs a query stands for. It may be a few words, or an error as another machine printed it.

// Without times, paths, addresses and numbers, which differ between two printings of one error.
function wordsIn(text) {
  const tokens = text.toLowerCase().replace(/\(core dumped\)|traceback \(most recent call last\)/g, "").split(/\s+/);
  return tokens.filter((token) => !/[/\\]|\.\w+:\d/.test(token)).flatMap((token) => token.match(/\b[a-z_]\w*/g) ?? []);
}

// One error is an MXNetError here, a RuntimeError there and an abort elsewhere.
const withoutType = (text) => text.replace(/^\s*([\w.]*(Error|Exception)|SIG[A-Z]+|what\(\)): /, "");
const phrase = (words) => ` ${words.join(" ")} `;
const pairsIn = (words) => words.slice(1).map((word, at) => ` ${words[at]} ${word} `);
const described = new Map();

function describe(cell) {
  if (!described.has(cell)) {
    const link = cell.firstChild;
    const panel = targetOf(link);
    const bug = document.getElementById(`repro:${panel.id.split("/")[0]}`);
    const message = one("samp", panel)?.textContent ?? "";
    const heads = [one("h3", bug), one(".symptom", bug), cell.parentElement.cells[0], link];
    const printed = [message, ...all(".output", panel).map((output) => output.textContent)].join("\n");
    let printedPhrase;
    described.set(cell, {
      bug,
      summary: [decodeURIComponent(panel.id), ...heads.map((head) => head?.textContent), message].join(" ").toLowerCase(),
      // A closing remark in brackets is often this tool's own.
      error: wordsIn(withoutType(message).replace(/ \([^()]*\)$/, "")),
      printed: () => (printedPhrase ??= phrase(wordsIn(printed))),
    });
  }
  return described.get(cell);
}

const isFinding = (cell) => !cell.matches(".pass, .skip, .unresolved");

// The first of these tests that any cell passes decides, so that a loose match never dilutes a close one.
function search(query, cells) {
  const terms = query.toLowerCase().split(/\s+/).filter(Boolean);
  const words = wordsIn(withoutType(query));
  const [asked, pairs] = [phrase(words), pairsIn(words)];
  const most = (parts, text) => parts.length >= 3 && parts.filter((part) => text.includes(part)).length >= 0.7 * parts.length;
  const hasTerms = (cell) => terms.every((term) => describe(cell).summary.includes(term));
  const prints = (cell) => words.length > 0 && describe(cell).printed().includes(asked);
  const isQuoted = (cell) => describe(cell).error.length >= 3 && asked.includes(phrase(describe(cell).error));
  const isSame = (cell) => isFinding(cell) && (isQuoted(cell) || (words.length >= 3 && prints(cell)));
  const isClose = (cell) => isFinding(cell) && (most(pairs, describe(cell).printed()) || most(pairsIn(describe(cell).error), asked));

  // A bug that could not be run here has no cell to match, but its repro says which error it expects.
  const expects = (bug) => attempt(() => new RegExp(bug.dataset.expect).test(query));
  const bugs = new Map(all(".bug[data-expect]").filter(expects).map((bug) => [bug, null]));
  let found = cells.filter((cell) => hasTerms(cell) || isSame(cell));
  if (!found.length) found = cells.filter(prints);
  const loose = !found.length && !bugs.size;
  if (loose) found = cells.filter(isClose);
  for (const cell of found.filter(isFinding)) {
    if (!bugs.get(describe(cell).bug)) bugs.set(describe(cell).bug, cell);
  }
  return { cells: new Set(found), bugs, loose };
}

function listBugs({ bugs, loose }) {
  if (!bugs.size) return [make("p", { textContent: "No bug in this report fails like that." })];
  const list = make("ul");
  for (const [bug, cell] of bugs) {
    const title = [one("h3", bug), one(".symptom", bug)].filter(Boolean).map((part) => part.textContent).join(": ");
    const story = one(cell?.closest(".card") ? "p.story" : ".story", bug)?.textContent.trim();
    const item = list.appendChild(make("li"));
    item.append(make("a", { href: `#${bug.id}`, textContent: title }), " ", make("span", { className: "hint", textContent: story }));
    if (cell) item.append(" ", make("a", { href: cell.firstChild.hash, textContent: "Open a matching cell" }));
  }
  return loose ? [make("p", { textContent: "Nothing matches exactly. The closest:" }), list] : [list];
}
