// Marking one answer at a time. A key moves on at once, and its save follows in order behind it.

import { setAddress } from "./address.js";
import { bench, byId, control, leave, listen, post, tell, tellNext, tellUnused, undoFrom } from "./bench.js";
import { describeComment, showComments, toggleComment } from "./comments.js";
import { clearErrors, showErrors } from "./messages.js";

const AHEAD = 3;
const STARTS_NUMBER = /^[\d.,+\-−$€£¥([{<>]$/;
// The cards that a key has settled, though the server has not said so yet.
const saving = [];
// The cards that Enter has left open, such as those of a missing page. They do not come round again.
const skipped = new Set();
let shown = null;
let reviewing = false;
// The number's box holds only a "-" typed at the card: a minus sign or a blank, as the next key tells.
let dashed = false;
let undoing = Promise.resolve();

const cards = () => [...bench.querySelectorAll(".answer")];
const linesOf = (card) => [...(card?.querySelectorAll("[data-tick]") ?? [])];
const isOpen = (card) => !saving.includes(card.id) && card.querySelector(".verdict").dataset.status === "open";

function openAfter(card) {
  const all = cards();
  const at = all.indexOf(card);
  return [...all.slice(at + 1), ...all.slice(0, Math.max(at, 0))].filter((each) => isOpen(each) && !skipped.has(each.id));
}

function fetchPictures(card) {
  for (const picture of card?.querySelectorAll("img:not([src])") ?? []) picture.src = picture.dataset.src;
}

function show(card) {
  const all = cards();
  const at = all.indexOf(card);
  // Leaving the comment's box saves it, for the card that it was typed at.
  bench.focus({ preventScroll: true });
  shown = card;
  dashed = false;
  reviewing = Boolean(card) && !isOpen(card);
  for (const each of all) each.hidden = each !== card;
  byId("finished").hidden = Boolean(card);
  byId("by-typing").hidden = !card;
  byId("whole-page").hidden = !card?.dataset.page;
  byId("place").textContent = card ? `${card.dataset.who}, ${at + 1} of ${all.length}` : "";
  setAddress(card ? `?paper=${card.dataset.paper}` : location.pathname);
  if (!card) return finish();
  byId("by-response").hidden = byId("number-help").hidden = !card.dataset.typed;
  byId("how-to-type").textContent = card.dataset.typed;
  for (const form of bench.querySelectorAll("form")) {
    form.reset();
    clearErrors(form);
  }
  showComments(card);
  [card, all[at + 1], ...openAfter(card).slice(0, AHEAD)].forEach(fetchPictures);
}

function finish() {
  const links = [...byId("questions").children];
  const at = links.findIndex((link) => link.ariaCurrent);
  const left = cards().filter((card) => skipped.has(card.id) && isOpen(card)).map((card) => card.dataset.who);
  // Whoever leaves answers open is led on to the results, and not round the questions for ever.
  const next = [...links.slice(at + 1), ...links.slice(0, left.length ? 0 : at)].find((link) => "open" in link.dataset);
  const onward = byId("onward");
  const { marked } = byId("finished").dataset;
  byId("finished").querySelector(".lead").textContent = left.length ? `${marked}, but for ${new Intl.ListFormat("en").format(left)}` : marked;
  onward.href = next?.href ?? onward.dataset.results;
  onward.textContent = next ? `On to question ${next.querySelector("b").textContent}` : "See the results";
  onward.focus();
}

// While answers are open, only those are shown; someone looking back over marks sees them all.
function moveOn() {
  const following = reviewing && cards()[cards().indexOf(shown) + 1];
  show(following || openAfter(shown)[0] || (isOpen(shown) && !skipped.has(shown.id) ? shown : null));
}

async function save(card, fields, { ticks = [], form } = {}) {
  const body = new FormData();
  const { paper, answer } = card.dataset;
  Object.entries({ paper, answer, ...fields }).forEach(([name, value]) => body.set(name, value));
  ticks.forEach((line) => body.append("ticks", line.dataset.tick));
  const pressed = linesOf(card).map((line) => line.ariaPressed);
  saving.push(card.id);
  const { errors } = await post(bench.dataset.give, body, { form });
  saving.splice(saving.indexOf(card.id), 1);
  linesOf(card).forEach((line, at) => {
    if (errors) line.ariaPressed = line.dataset.saved;
    else line.dataset.saved = pressed[at];
  });
  if (errors) {
    // Back to the answer that was not saved, with what was typed for it.
    show(byId(card.id));
    const input = form?.querySelector("input");
    if (input) input.value = fields[input.name];
    showErrors(errors, form, input, true);
  } else if (!shown && isOpen(byId(card.id))) {
    show(byId(card.id));
  }
}

async function undo() {
  const comments = new Map(cards().map((card) => [card.id, card.dataset.comment]));
  const reply = await undoFrom("cards");
  if (!reply.paper) return;
  // A paper that came in since this page was opened has no card on it.
  if (!comments.has(`card-${reply.paper}`)) return leave(`?paper=${reply.paper}`, reply.told);
  show(byId(`card-${reply.paper}`));
  if (shown.dataset.comment !== comments.get(shown.id)) tell(`Undone. ${describeComment(shown)}`);
}

function step(by) {
  const all = cards();
  const at = shown ? all.indexOf(shown) + by : by < 0 ? all.length - 1 : 0;
  show(all[(at + all.length) % all.length]);
  tell(`${by < 0 ? "Back" : "On"} to ${shown.dataset.who}. Nothing was marked.`);
}

function pass() {
  const { who } = shown.dataset;
  const points = shown.querySelector(".verdict > b")?.textContent;
  // While its ticks are being saved, the reply will say what they came to.
  if (!saving.includes(shown.id)) tell(points ? `${who} has ${points}.` : `${who} is left open.`);
  if (isOpen(shown)) skipped.add(shown.id);
  moveOn();
}

function press(button) {
  const { mark, mistake = "", response, tick, flips, comment } = button.dataset;
  const lines = linesOf(shown);
  if (tick) {
    button.ariaPressed = String(button.ariaPressed !== "true");
    tell(`${shown.dataset.who}: ${button.ariaPressed === "true" ? "ticked" : "unticked"} a line.`);
    save(shown, { mark: "ticks" }, { ticks: lines.filter((line) => line.ariaPressed === "true") });
  } else if (mark || response) {
    lines.forEach((line) => (line.ariaPressed = String(mark === "right" || mark === "followed")));
    tell(`${shown.dataset.who}: ${response ?? button.lastElementChild.textContent.toLowerCase()}`);
    save(shown, response ? { response } : { mark, mistake });
    moveOn();
  } else if (comment) {
    toggleComment(comment);
  } else if (button.dataset.do === "undo") {
    undoing = undo();
  } else if (button.dataset.do === "page") {
    byId("sheet").querySelector("img").src = shown.dataset.page;
    byId("sheet").showModal();
    tell(`Opened ${shown.dataset.who}’s whole page. Nothing was marked.`);
  } else {
    step(Number(flips));
  }
}

const startsNumber = (key) =>
  Boolean(shown?.dataset.typed) && (STARTS_NUMBER.test(key) || shown.dataset.starts.includes(key));

// A "-" that is followed by a key for the next answer was a blank. Returns whether to drop that key,
// as it would mark a scan that has not been on the screen yet.
function settleDash(key) {
  if (!dashed || !control(key)?.matches(":not([data-flips], [data-do=page], #comment)")) return false;
  const { who } = shown.dataset;
  press(control("-"));
  if (key === "u" || !shown?.querySelector(".crop img")) return false;
  tell(`${who}: blank. Nothing was marked for ${shown.dataset.who}.`);
  return true;
}

async function keyed(key, event) {
  if (event.target.matches("input")) {
    if (key === "escape") return leaveBox(event.target);
    if (!event.repeat && settleDash(key)) return event.preventDefault();
    if (document.activeElement === event.target) return;
  }
  if (key === "escape") return;
  const enter = key === "enter";
  event.preventDefault();
  for (let waited = null; waited !== undoing; ) await (waited = undoing);
  // Keys that waited for an undo go where they would have gone without the wait.
  if (settleDash(key)) return;
  const box = document.activeElement.closest("input");
  const found = control(key);
  if (box && enter) box.form.requestSubmit();
  else if (box) document.execCommand("insertText", false, event.key);
  else if (enter && shown) pass();
  else if (enter) byId("onward").click();
  else if (startsNumber(key)) typeNumber(event.key);
  else if (found?.matches("input")) openBox(found);
  else if (found) press(found);
  else tellUnused(key);
}

function openBox(box) {
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
  tell(`Typing for ${shown.dataset.who}. Enter saves it, and Esc leaves it.`);
}

function typeNumber(first) {
  byId("response").value = first;
  openBox(byId("response"));
  dashed = first === "-";
  if (dashed) tell(`${shown.dataset.who}: a minus sign, or with Enter a blank.`);
}

function leaveBox(box) {
  box.form.reset();
  bench.focus({ preventScroll: true });
  tell("Nothing was changed.");
}

listen(keyed, press);
for (const kind of ["input", "focusout"]) byId("response").addEventListener(kind, () => (dashed = false));
bench.addEventListener("submit", (event) => {
  const { name, value } = event.target.querySelector("input");
  event.preventDefault();
  event.stopPropagation();
  if (name === "comment" || !value.trim()) return bench.focus({ preventScroll: true });
  // The N of "none" opened the box.
  const none = shown.dataset.kind === "set" && value === "one";
  tell(`${shown.dataset.who}: ${value}`);
  save(shown, { [name]: none ? "none" : value }, { form: event.target });
  moveOn();
});
byId("onward").addEventListener("click", ({ target }) => target.href.includes("/questions/") && tellNext(`${target.textContent}.`));
byId("sheet").addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() !== "p") return;
  event.stopPropagation();
  byId("sheet").close();
});
addEventListener("beforeunload", (event) => saving.length && event.preventDefault());
const asked = byId(`card-${new URLSearchParams(location.search).get("paper")}`);
show(asked ?? cards().find(isOpen) ?? cards()[0]);
