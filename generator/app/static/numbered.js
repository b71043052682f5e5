// A text box with numbered lines that wrap, and the errors that point at them.
//
// Under the box lies an unseen copy of each line, beside its number, which wraps as the text does.

import { element } from "./messages.js";

export function numberLines(text) {
  const gutter = text.parentElement.querySelector(".gutter");
  const keepUp = () => (gutter.scrollTop = text.scrollTop);

  function draw() {
    const faulty = [...text.form.querySelectorAll("[data-line]")].map((each) => Number(each.dataset.line));
    gutter.replaceChildren(...text.value.split("\n").map((line, index) => {
      const row = element("div", { className: faulty.includes(index + 1) ? "faulty" : "" }, element("b", {}, index + 1));
      row.dataset.text = line;
      return row;
    }));
    keepUp();
  }

  function goTo(number) {
    const lines = text.value.split("\n");
    const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
    text.focus();
    text.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
    text.scrollTop = (gutter.children[number - 1]?.offsetTop ?? 0) - text.clientHeight / 4;
  }

  text.addEventListener("input", draw);
  text.addEventListener("scroll", keepUp);
  document.addEventListener("swapped", draw);
  text.form.addEventListener("click", ({ target }) => {
    const line = target.closest("[data-line]")?.dataset.line;
    if (line) goTo(Number(line));
  });
  draw();
}
