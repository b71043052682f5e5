// Makes one gesture act once, whichever button or form it is aimed at.
//
//   <button data-flips>     only looks through things, so every quick click counts
//   <form data-repeats>     may be sent again before it is answered, as Ctrl+Z twice does

const CONTROLS = "a, button, label, select, summary, [type=checkbox], [type=radio]";
const TEXT_BOXES = "textarea, input:not([type=checkbox], [type=radio], [type=file])";
const MOVES = /^(Arrow|Page|Tab$|Home$|End$)/;
const unanswered = new Set();

// The browser counts clicks by the pointer, with the teacher's own double-click speed. So the
// count holds where the first click has put another button, or another page, under the second.
const isEcho = ({ detail, target }) => detail > 1 && !target.closest("[data-flips]");

addEventListener("click", (event) => {
  if (!isEcho(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);

// Nor may it move the focus, or the next Enter would press what it landed on.
addEventListener("mousedown", (event) => {
  if (isEcho(event) && event.target.closest(CONTROLS)) event.preventDefault();
}, true);

// A key that is held down goes on typing or moving, and does nothing else again.
addEventListener("keydown", (event) => {
  const { repeat, key, altKey, target } = event;
  const types = target.matches(key === "Enter" ? "textarea" : TEXT_BOXES);
  if (!repeat || types || (MOVES.test(key) && !altKey)) return;
  if (key === "Enter") event.preventDefault();
  event.stopImmediatePropagation();
}, true);

// Calls `post` unless the same button's last press is still unanswered. It is known by what it
// asks for, as another reply may have replaced the button itself meanwhile.
export async function postOnce(form, submitter, post) {
  const hidden = form.querySelectorAll("[type=hidden]:not([data-always])");
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const wish = JSON.stringify([address, submitter?.value, ...[...hidden].map((each) => each.value)]);
  if (unanswered.has(wish) && !("repeats" in form.dataset)) return;
  unanswered.add(wish);
  let reply;
  try {
    reply = await post();
  } finally {
    // The old page can still be clicked until the new one arrives.
    if (!reply?.go) unanswered.delete(wish);
  }
}
