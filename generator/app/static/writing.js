// The boxes of numbered lines in which YAML is typed, or an old test is pasted.

import { numberLines } from "./numbered.js";
import { send } from "./send.js";

const form = document.getElementById("writing");
const text = form.querySelector(".code textarea");

function tryOut() {
  send(form.getAttribute("action"), new FormData(form), { form, quietly: true });
}

// Tab is left alone, so that the keyboard can always get out.
function keepIndent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const line = text.value.slice(0, text.selectionStart).split("\n").at(-1);
  // The one way to insert text that the browser's own undo knows of.
  document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}`);
}

if ("indents" in text.dataset) text.addEventListener("keydown", keepIndent);
numberLines(text);

document.getElementById("other-numbers")?.addEventListener("click", () => {
  form.elements.seed.value = Number(form.elements.seed.value) + 1;
  tryOut();
});

// Enter in a one-line field would otherwise press the form's last word, and save it half done.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
});

if (text.value.trim()) tryOut();
