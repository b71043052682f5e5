// The forms that a question is written in: line numbers, the kind of answer, and the first picture.

import { numberLines } from "./numbered.js";
import { send } from "./send.js";

const form = document.getElementById("writing");
const text = form.querySelector(".code textarea");

function tryOut(more = {}) {
  const fields = new FormData(form);
  fields.delete("file");
  Object.entries(more).forEach(([name, value]) => fields.set(name, value));
  send(form.getAttribute("action"), fields, { form, quietly: true });
}

// Tab is left alone, so that the keyboard can always get out.
function keepIndent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const line = text.value.slice(0, text.selectionStart).split("\n").at(-1);
  // The one way to insert text that the browser's own undo knows of.
  document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}`);
}

function showKind() {
  for (const part of form.querySelectorAll("[data-kind]")) {
    part.hidden = part.dataset.kind !== form.elements.kind.value;
  }
}

if (text) {
  if ("indents" in text.dataset) text.addEventListener("keydown", keepIndent);
  numberLines(text);
}

form.addEventListener("change", showKind);
form.addEventListener("click", ({ target }) => {
  if (target.closest("#no-picture")) tryOut({ no_picture: "1" });
  if (target.closest("#other-numbers")) {
    form.elements.seed.value = Number(form.elements.seed.value) + 1;
    tryOut();
  }
});

// Enter in a one-line field would otherwise press the form's last word, and save it half done.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input:not([type=file])")) event.preventDefault();
});

showKind();
if (form.querySelector("textarea").value.trim()) tryOut();
