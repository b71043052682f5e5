// What a card and a screenful share: the keys, the line that says what the last one did, and undo.

import { busy, send } from "./send.js";

export const byId = (id) => document.getElementById(id);
export const bench = byId("bench");
const ARROWS = { ArrowLeft: "←", ArrowRight: "→" };
const keysOff = "keysOff" in bench.dataset;
const TOLD = "last key";
// Awaited once the page is leaving, as keys pressed meanwhile were not meant for this screen.
const never = new Promise(() => {});
let turn = 0;

export function tell(text) {
  turn += 1;
  byId("last").textContent = text;
}

// For the page that is about to open.
export const tellNext = (text) => sessionStorage.setItem(TOLD, text);

// The reply's account takes the place of the page's own, unless another key has come since.
export async function post(address, fields, context) {
  const asked = turn;
  const reply = await send(address, fields, context);
  if (reply.errors) tell(`Not done. ${reply.errors[0].message}`);
  else if (reply.told && asked === turn) byId("last").textContent = reply.told;
  if (reply.go) {
    tellNext(reply.told ?? "");
    await never;
  }
  return reply;
}

export async function leave(address, told) {
  while (busy()) await new Promise((done) => setTimeout(done, 20));
  tellNext(told);
  location.assign(address);
  await never;
}

export function undoFrom(screen) {
  tell("Undoing…");
  return post(bench.dataset.undo, { screen, topic: bench.dataset.topic });
}

export function control(key) {
  return [...bench.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key && each.offsetParent);
}

export const tellUnused = (key) => tell(`${key === "enter" ? "Enter" : key.toUpperCase()} does nothing here.`);

// `keyed` gets each character, arrow, Enter and Escape, wherever the focus is, and `press` each click.
export function listen(keyed, press) {
  document.addEventListener("keydown", (event) => {
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    const key = chord ? event.key === "z" && "u" : ARROWS[event.key] ?? event.key?.toLowerCase();
    if (!key || event.isComposing || document.querySelector("dialog[open]")) return;
    if (keysOff && !chord && event.key.length === 1) return;
    // A link or a button that was reached with Tab keeps its Enter, and a box its Ctrl+Z.
    if (key === "enter" ? event.target.closest("a, button") : chord && event.target.matches("input")) return;
    if (key.trim().length === 1 || key === "enter" || key === "escape") keyed(key, event);
  });
  bench.addEventListener("click", ({ target, detail }) => {
    const button = target.closest("button[data-key]");
    if (!button) return;
    if (detail) bench.focus({ preventScroll: true });
    press(button);
  });
}

if (sessionStorage.getItem(TOLD)) tell(sessionStorage.getItem(TOLD));
sessionStorage.removeItem(TOLD);
