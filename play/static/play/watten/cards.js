/** The cards: their names and their pictures. */

import { make } from "../table/elements.js";

const DECK = new URL("../../tournament/deck.svg", import.meta.url).pathname;
const SVG = "http://www.w3.org/2000/svg";

export const RANKS = ["A", "K", "O", "U", "10", "9", "8", "7"];
/** @type {Record<string, string>} */
export const SUITS = { E: "Eichel", G: "Gras", H: "Herz", S: "Schellen" };
/** @type {Record<string, string>} */
export const CRITICALS = { max: "HK", belle: "S7", bisi: "E7" };

/** @type {Record<string, string>} */
const COURT = { A: "Sau", K: "König", O: "Ober", U: "Unter" };
/** @type {Record<string, string>} */
const ROLES = {
  max: "Max",
  belle: "Belle",
  bisi: "Bisi",
  hauptschlag: "Hauptschlag",
  schlag: "Schlag",
  trump: gettext("Trump"),
};

/** @param {string} rank */
export function rankName(rank) {
  return COURT[rank] ?? rank;
}

/** @param {string} card */
export function cardName(card) {
  return `${SUITS[card[0]]} ${rankName(card.slice(1))}`;
}

/** @param {string} role A plain card has no name for its role. */
export function roleName(role) {
  return ROLES[role] ?? "";
}

/** @param {string} card A card's code, or "back". */
export function cardFace(card) {
  return picture(`${DECK}#${card}`, "0 0 100 170", "face");
}

/**
 * A card to look at, which tells a screen reader its name.
 * @param {string} card
 */
export function cardImage(card, label = cardName(card)) {
  const image = make("span", "card", cardFace(card));
  image.setAttribute("role", "img");
  image.setAttribute("aria-label", label);
  return image;
}

/** @param {string} suit */
export function suitSign(suit) {
  return picture(`${DECK}#suit-${suit}`, "0 0 100 100", "sign");
}

/**
 * @param {string} href
 * @param {string} viewBox
 * @param {string} className
 */
export function picture(href, viewBox, className) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", href);
  return svg;
}
