// Offers functions and the question's own numbers while a formula is typed.

import { element } from "./messages.js";

const panel = document.getElementById("offers");
const [list, usage] = panel.children;
const FUNCTIONS = JSON.parse(panel.dataset.functions).map((each) => {
  const [name, ...parameters] = each.call.split(/[(,)] ?/).filter(Boolean);
  return { ...each, name, parameters };
});
const MOST = 6;
let offers = [];
let chosen = 0;
let field = null;

const wordBefore = (input) => input.value.slice(0, input.selectionStart).match(/\p{L}[\p{L}\d_]*$/u)?.[0] ?? "";

// The function whose brackets the caret is in.
function openCall(input) {
  let before = input.value.slice(0, input.selectionStart);
  while (/\([^()]*\)/.test(before)) before = before.replace(/\w*\([^()]*\)/g, "");
  const names = [...before.matchAll(/(\w+)\(/g)].map((found) => found[1].toLowerCase());
  return FUNCTIONS.find((each) => each.name.toLowerCase() === names.at(-1));
}

function findOffers(word, names) {
  if (!word || names.includes(word)) return [];
  const own = names.map((name) => ({ name, call: name, meaning: "One of your numbers." }));
  const has = (text) => text.toLowerCase().includes(word.toLowerCase());
  const starts = ({ name }) => name.toLowerCase().startsWith(word.toLowerCase());
  const loosely = (each) => word.length > 2 && !starts(each) && (has(each.name) || has(each.meaning));
  const found = [...own, ...FUNCTIONS].filter(starts).concat(FUNCTIONS.filter(loosely));
  return /^(and|or|not|if|else)$/i.test(word) ? [] : found.slice(0, MOST);
}

function show() {
  const describe = ({ call, meaning }) => [element("code", {}, call), element("span", { className: "hint" }, meaning)];
  list.replaceChildren(...offers.map((offer, index) => {
    const properties = { id: `offer-${index}`, role: "option", ariaSelected: String(index === chosen) };
    return element("li", properties, ...describe(offer));
  }));
  const inside = !offers.length && openCall(field);
  usage.replaceChildren(...(inside ? describe(inside) : []));
  [list.hidden, usage.hidden, panel.hidden] = [!offers.length, !inside, !offers.length && !inside];
  field.ariaExpanded = String(offers.length > 0);
  if (offers.length) field.setAttribute("aria-activedescendant", `offer-${chosen}`);
  else field.removeAttribute("aria-activedescendant");
  field.closest(".field").append(panel);
  panel.style.top = `${field.offsetTop + field.offsetHeight + 4}px`;
  if (offers.length && panel.getBoundingClientRect().bottom > innerHeight) panel.scrollIntoView({ block: "nearest" });
}

export function closeOffers() {
  offers = [];
  panel.hidden = true;
  field?.setAttribute("aria-expanded", "false");
  field?.removeAttribute("aria-activedescendant");
  document.getElementById("main").append(panel);
}

// A function whose every blank is the name of one of the numbers is filled in whole.
function accept({ name, call, parameters }, names) {
  const end = field.selectionStart;
  const isWhole = !parameters || parameters.every((each) => names.includes(each));
  field.setRangeText(isWhole ? call : `${name}(`, end - wordBefore(field).length, end, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// `getNames` gives the names of the question's numbers as they then are.
export function offerFunctions(getNames) {
  document.addEventListener("input", ({ target }) => {
    if (!target.matches(".formula")) return;
    [field, chosen, offers] = [target, 0, findOffers(wordBefore(target), getNames())];
    show();
  });
  document.addEventListener("keydown", (event) => {
    if (event.target !== field || !offers.length) return;
    const step = { ArrowDown: 1, ArrowUp: offers.length - 1 }[event.key];
    if (step) {
      chosen = (chosen + step) % offers.length;
      show();
    } else if (event.key === "Enter") accept(offers[chosen], getNames());
    else if (event.key === "Escape") closeOffers();
    else return;
    event.preventDefault();
  });
  document.addEventListener("focusout", ({ target }) => target === field && closeOffers());
  list.addEventListener("mousedown", (event) => {
    event.preventDefault();
    const offer = offers[[...list.children].indexOf(event.target.closest("li"))];
    if (offer) accept(offer, getNames());
  });
}
