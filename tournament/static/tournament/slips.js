// Results by table number. The names come from the page's own list of tables, so they are there
// with the last digit, and no key has to wait for the server.

const TABLE_AND_SITTING = /^(\d{1,4})(?:\s*[/.,+-]\s*(\d{1,2}))?$/;
const PATIENCE_MS = 10_000;

const form = /** @type {HTMLFormElement} */ (document.getElementById("slip"));
const where = /** @type {HTMLElement} */ (document.getElementById("where"));
const inputs = [...form.querySelectorAll("input")].filter((input) => input.type === "text");
const named = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const [table, seen] = [named("table"), named("seen")];
const isDice = form.elements.namedItem("winner") !== null;
/** Results go out one after the other, and none after one that was not saved. */
let allSaved = Promise.resolve(true);
let waiting = 0;

/** @returns {HTMLElement | null} */
function typedMatch() {
  const [, number, sitting] = TABLE_AND_SITTING.exec(table.value.trim()) ?? [];
  const inSitting = sitting ? `[data-sitting="${Number(sitting)}"]` : "";
  return document.querySelector(`#fresh [data-table="${Number(number)}"]${inSitting}`);
}

/** @param {HTMLElement | null} match */
function show(match) {
  const sides = match?.querySelectorAll("template");
  seen.value = match?.dataset.match ?? "";
  where.textContent = match?.dataset.where ?? form.dataset[table.value ? "unknown" : "empty"] ?? "";
  form.querySelectorAll("[data-side]").forEach((heading, side) => {
    heading.replaceChildren(sides?.[side]?.content.cloneNode(true) ?? (sides ? "–" : "…"));
  });
  for (const input of inputs) {
    const [, game, side] = /^game(\d+)_side(\d+)$/.exec(input.name) ?? [];
    input.disabled =
      Number(game) > Number(match?.dataset.games) || Number(side) >= Number(sides?.length);
  }
}

function lookUp() {
  for (const answer of form.querySelectorAll("[data-answer]")) answer.remove();
  show(typedMatch());
}

function startAgain() {
  for (const each of inputs) each.value = "";
  lookUp();
  table.focus();
}

/**
 * With no change of page, which would lose the next table's first keys.
 * @param {FormData} slip
 */
async function save(slip) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const answer = await fetch(form.action, { method: "POST", body: slip, signal: patience.signal });
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (!answer.redirected || !page.getElementById("slip")) return false;
  for (const id of ["messages", "latest"]) {
    document.getElementById(id)?.replaceWith(page.getElementById(id) ?? "");
  }
  document.getElementById("fresh")?.dispatchEvent(new Event("stale"));
  return true;
}

/**
 * Sends it again as a page, which shows the numbers as typed and what is wrong with them.
 * @param {FormData} slip
 */
function showRefusal(slip) {
  const copy = document.createElement("form");
  for (const [name, value] of slip) {
    copy.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(Object.assign(copy, { method: "post", action: form.action, hidden: true }));
  copy.submit();
}

/**
 * Where Enter leads from this field. Nowhere means that the form is sent.
 * @param {HTMLInputElement} input
 */
function following(input) {
  // Only the server can say why a table is not out. An empty game of Watten was not played.
  const isDone = input === table ? !seen.value : !isDice && !input.value;
  return isDone ? undefined : inputs.slice(inputs.indexOf(input) + 1).find((it) => !it.disabled);
}

table.addEventListener("input", lookUp);

form.addEventListener("keydown", (event) => {
  const input = inputs.find((each) => each === event.target);
  const next = event.key === "Enter" && input && following(input);
  if (next) {
    event.preventDefault();
    next.focus();
    next.select();
  } else if (event.key === "Escape") {
    startAgain();
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!table.value) {
    table.focus(); // As after an Enter too many.
    return;
  }
  const slip = new FormData(form);
  // From now on the number means the table's next match.
  document.querySelector(`#fresh [data-match="${Number(seen.value)}"]`)?.remove();
  startAgain();
  waiting += 1;
  allSaved = allSaved.then(async (maySend) => {
    const isSaved = maySend && (await save(slip).catch(() => false));
    waiting = isSaved ? waiting - 1 : 0;
    if (maySend && !isSaved) showRefusal(slip);
    return isSaved;
  });
});

// The fields are empty at once, while the last slips may still be on their way.
addEventListener("beforeunload", (event) => {
  if (!waiting) return;
  event.preventDefault();
  event.returnValue = "waiting"; // Chrome before 119 asks only for this.
});

// A quick scribe has typed before this script was there.
if (table.value && (seen.value || table.value !== table.defaultValue)) {
  const shown = document.querySelector(`#fresh [data-match="${Number(seen.value)}"]`);
  show(shown instanceof HTMLElement ? shown : typedMatch());
}
inputs.find((input) => input.autofocus && input.defaultValue)?.select();
