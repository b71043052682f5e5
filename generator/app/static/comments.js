// The comments on the card that is shown, one to a line, and this question's others, to use again.

import { bench, byId, post, tell } from "./bench.js";
import { element } from "./messages.js";

// At any answer but a written one, these letters are options, mistakes or cells.
const KEYS = "ABCDEFGHIJKL";
const box = byId("comment");
// A new comment goes last, so that no key changes its meaning.
const known = new Set(JSON.parse(byId("comments").dataset.comments));
let shown = null;

const commentsOf = (card) => card.dataset.comment.split("\n").filter(Boolean);

// The box holds the comment that this student alone has, so that typing never rewords a shared one.
function ownComment() {
  const others = [...bench.querySelectorAll(".answer")].filter((card) => card.id !== shown.id).flatMap(commentsOf);
  return commentsOf(shown).findLast((comment) => !others.includes(comment)) ?? "";
}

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
  for (const each of list.children) each.ariaPressed = String(commentsOf(shown).includes(each.dataset.comment));
  box.value = box.defaultValue = ownComment();
}

export function showComments(card) {
  if ("written" in card.dataset !== "written" in (shown ?? card).dataset) byId("comments").replaceChildren();
  shown = card;
  for (const comment of commentsOf(card)) known.add(comment);
  refresh();
}

export function describeComment({ dataset: { who, comment } }) {
  return comment ? `Comment for ${who}: ${comment.replaceAll("\n", " · ")}` : `${who} has no comment.`;
}

async function saveComments(comments) {
  const card = shown;
  const comment = [...new Set(comments)].filter(Boolean).join("\n");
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

export function toggleComment(comment) {
  const given = commentsOf(shown);
  saveComments(given.includes(comment) ? given.filter((each) => each !== comment) : [...given, comment]);
}

// A comment is saved on leaving its box, by whatever way but Escape, which first puts back what was there.
function saveTyped() {
  const typed = box.value.trim().replace(/\s+/g, " ");
  if (typed !== box.defaultValue) saveComments([...commentsOf(shown).filter((each) => each !== box.defaultValue), typed]);
}

box.addEventListener("focusout", () => document.hasFocus() && saveTyped());
box.addEventListener("change", saveTyped);
