// The keys of typing a paper and of matching names, and the wait for saves before leaving.

import { busy } from "./send.js";

const byId = (id) => document.getElementById(id);

// Typing a paper: Enter and the arrows go from answer to answer, and at last to the next paper.
byId("typing")?.querySelector("[name=response]")?.focus();
byId("typing")?.addEventListener("keydown", (event) => {
  const by = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by || !event.target.matches("input")) return;
  event.preventDefault();
  const stops = [...document.querySelectorAll("#typing [name=response]"), byId("following")];
  const next = stops[stops.indexOf(event.target) + by];
  next?.focus();
  next?.select?.();
});

// Matching names: the start of a name on the roster is enough.
document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Enter" || !target.matches("[data-completes]") || !target.value.trim()) return;
  const typed = target.value.trim().toLowerCase();
  const names = [...target.list.options].map((option) => option.value);
  const fitting = names.filter((name) => ` ${name}`.toLowerCase().includes(` ${typed}`));
  if (fitting.length === 1) target.value = fitting[0];
});
document.addEventListener("swapped", () => byId("naming") && byId("student")?.focus());

// A link waits for the saves that are still in line.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("main a[href]:not([target])");
  if (!link || !busy() || !(byId("bench") || byId("typing"))) return;
  event.preventDefault();
  while (busy()) await new Promise((done) => setTimeout(done, 20));
  location.assign(link.href);
});
