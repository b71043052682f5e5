// The comment on the card that is shown, and this question's other comments, to use again.

import { bench, byId, post, tell } from "./bench.js";
import { element } from "./messages.js";

// At any answer but a written one, these letters are options, mistakes or cells.
const KEYS = "ABCDEFGHIJKL";
const box = byId("comment");
// A new comment goes last, so that no key changes its meaning.
const known = new Set(JSON.parse(byId("comments").dataset.comments));
let shown = null;

function reuseButton(comment, at) {
  const letter = "written" in shown.dataset ? KEYS.charAt(at) : "";
  const button = element("button", { type: "button", className: "key small", title: comment });
  if (letter) button.append(element("kbd", { ariaHidden: "true" }, letter));
  button.append(element("span", {}, comment));
  Object.assign(button.dataset, { comment, key: letter.toLowerCase() });
  button.ariaKeyShortcuts = letter || null;
  return button;
}

function refresh() {
  const list = byId("comments");
  // Buttons stay as they are, since leaving the box may be the first half of a click on one.
  list.append(...[...known].map(reuseButton).slice(list.children.length));
  for (const each of list.children) each.ariaPressed = String(each.dataset.comment === shown.dataset.comment);
  box.value = box.defaultValue = shown.dataset.comment;
}

export function showComments(card) {
  if ("written" in card.dataset !== "written" in (shown ?? card).dataset) byId("comments").replaceChildren();
  shown = card;
  if (card.dataset.comment) known.add(card.dataset.comment);
  refresh();
}

export function describeComment({ dataset: { who, comment } }) {
  return comment ? `Comment for ${who}: ${comment}` : `${who} has no comment.`;
}

export async function saveComment(comment) {
  const card = shown;
  const { paper, answer, comment: before } = card.dataset;
  if (comment === before) return;
  card.dataset.comment = comment;
  showComments(card);
  tell(describeComment(card));
  if (!(await post(bench.dataset.comment, { paper, answer, comment })).errors) return;
  // Its words stay among the buttons, to be given again.
  card.dataset.comment = before;
  if (document.activeElement !== box) refresh();
}

// A comment is saved on leaving its box, by whatever way but Escape, which first puts back what was there.
const saveTyped = () => saveComment(box.value.trim().replace(/\s+/g, " "));
box.addEventListener("focusout", () => document.hasFocus() && saveTyped());
box.addEventListener("change", saveTyped);
