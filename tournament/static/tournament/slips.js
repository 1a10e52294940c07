// Results by table number. The names come from the page's own list of tables, so they are there
// with the last digit, and no key has to wait for the server.

const TABLE_AND_SITTING = /^(\d{1,4})(?:\s*[/.,+-]\s*(\d{1,2}))?$/;

const form = /** @type {HTMLFormElement} */ (document.getElementById("slip"));
const where = /** @type {HTMLElement} */ (document.getElementById("where"));
const inputs = [...form.querySelectorAll("input")].filter((input) => input.type === "text");
const named = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const [table, seen] = [named("table"), named("seen")];
const isDice = form.elements.namedItem("winner") !== null;
let isSent = false;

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
  where.textContent = match?.dataset.where ?? (table.value ? form.dataset.unknown : "…") ?? "";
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
    for (const each of inputs) each.value = "";
    lookUp();
    table.focus();
  }
});

// A second Enter would be told that the table has a result already.
form.addEventListener("submit", (event) => {
  if (isSent) event.preventDefault();
  isSent = true;
  setTimeout(() => {
    isSent = false;
  }, 2000);
});

// A quick scribe has typed before this script was there.
if (table.value && (seen.value || table.value !== table.defaultValue)) {
  const shown = document.querySelector(`#fresh [data-match="${Number(seen.value)}"]`);
  show(shown instanceof HTMLElement ? shown : typedMatch());
}
inputs.find((input) => input.autofocus && input.defaultValue)?.select();
