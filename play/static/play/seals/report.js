/** Says what the check of the packs has shown, and what it could not show. */

import { fill, find, make, write } from "../table/elements.js";

/** @import { Finding, Verdict } from "./check.js" */

/** @type {Record<Verdict, [tone: "good" | "warn" | "bad" | "", text: string]>} */
const VERDICTS = {
  confirmed: ["good", gettext("It fits the seal that this browser saw before the cut.")],
  late: ["warn", gettext("It fits the seal, but this browser saw that only after the cut.")],
  unseen: ["", gettext("This browser never saw its seal. It fits the one that the server names.")],
  unsealed: ["", gettext("It was not sealed, so there is nothing to check.")],
  other_pack: ["bad", gettext("This is not the pack whose seal this browser saw.")],
  wrong_hash: ["bad", gettext("The pack does not fit its own seal.")],
  other_cut: ["bad", gettext("The pack was not cut where you cut it.")],
  other_cards: ["bad", gettext("The cards that this browser saw do not come from this pack.")],
  withheld: ["bad", gettext("This browser saw a seal for which the server shows no pack.")],
};
const MARKS = { good: "✓", warn: "!", bad: "✕", "": "–" };

/** @param {(Finding & {title: string})[]} findings */
export function report(findings) {
  const faults = findings.filter(({ verdict }) => VERDICTS[verdict][0] === "bad");
  find("#broken").hidden = faults.length === 0;
  find("#faults").append(
    ...faults.map(({ title, verdict }) => make("li", "", `${title}: ${VERDICTS[verdict][1]}`)),
  );
  const [tone, text] = headline(findings, faults.length);
  find("#seal-verdict").className = `notice ${tone}`;
  write(find("#seal-verdict"), text);
  find("#seal-facts").append(...facts(findings).map((fact) => make("li", "", fact)));
  find("#packs").append(...findings.map(entry));
}

/**
 * @param {Finding[]} findings
 * @param {number} faults
 */
function headline(findings, faults) {
  const counts = { faults, good: count(findings, "confirmed"), all: findings.length };
  if (faults) return ["error", fill(gettext("Failed the check: %(faults)s of %(all)s."), counts)];
  if (counts.good === counts.all) {
    return ["success", gettext("Every pack is the one that was sealed before the cut.")];
  }
  if (counts.good === 0) {
    return ["", gettext("This browser saw no seal before a cut, so it cannot vouch for a pack.")];
  }
  return ["", fill(gettext("Confirmed: %(good)s of %(all)s. No fault was found."), counts)];
}

/** @param {Finding[]} findings */
function facts(findings) {
  const sound = findings.filter(({ verdict }) => verdict === "confirmed" || verdict === "late");
  const cards = sound.flatMap(({ seen }) => seen[0].cards.flat());
  /** @type {[string, number][]} */
  const lines = [
    [gettext("Packs that fit a seal seen here before the cut"), count(findings, "confirmed")],
    [gettext("Packs that fit a seal seen here only after the cut"), count(findings, "late")],
    [gettext("Packs whose seal this browser never saw"), count(findings, "unseen")],
    [gettext("Packs without a seal"), count(findings, "unsealed")],
    [gettext("Cards seen here that follow from pack and cut"), cards.length],
    [gettext("Your cuts, made where you chose"), sound.filter(({ seen }) => seen[0].cut).length],
  ];
  return lines.filter(([, number]) => number).map(([text, number]) => `${text}: ${number}`);
}

/**
 * @param {Finding[]} findings
 * @param {Verdict} wanted
 */
function count(findings, wanted) {
  return findings.filter(({ verdict }) => verdict === wanted).length;
}

/** @param {Finding & {title: string}} finding */
function entry({ title, verdict, pack, seen }) {
  const [tone, text] = VERDICTS[verdict];
  const mark = make("span", `tag ${tone}`, MARKS[tone]);
  mark.setAttribute("aria-hidden", "true");
  const figures = [
    [gettext("Seal seen here"), seen.map(({ hash }) => hash).join(" ")],
    [gettext("Seal in the record"), pack?.hash],
    [gettext("Salt and pack"), pack && [pack.salt ?? "", ...pack.deck].join(" ").trim()],
  ].flatMap(([term, value]) =>
    term && value ? [make("dt", "", term), make("dd", "", make("code", "digits", value))] : [],
  );
  const heading = make("p", "", mark, " ", make("b", "", title));
  const item = make("li", "", heading, make("p", "", text), make("dl", "small", ...figures));
  item.dataset.verdict = verdict;
  return item;
}
