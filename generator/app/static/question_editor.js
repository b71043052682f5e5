// The question editor. It shows the form that authoring/form.py describes, in the page's <template>s.
//
//   data-key="NAME"        a control, or a box of words, for that field of its row
//   data-list="NAME"       holds a copy of <template id="row-NAME"> for each row of that list
//   data-add="NAME"        adds a row to that list; data-remove takes its own row away
//   data-if="NAME:A B"     is shown only while that field of its part is A or B
//   data-name="WORDS"      a control's label, where # is its row's number and @ its letter

import { boxOf, insert, numbersIn, placeCaret, readPieces, showPieces, textBefore } from "./chips.js";
import { closeOffers, offerFunctions } from "./formulas.js";
import { element, say } from "./messages.js";
import { send } from "./send.js";
import { askForValue, suggest, suggestWorkedOut, summary } from "./varying.js";

const sheet = document.getElementById("question");
const sender = document.getElementById("writing");
const BLANKS = { conditions: { formula: "" }, rubric: { text: { pieces: [] } }, ...JSON.parse(sheet.dataset.blanks) };
const OFFERED_CHIPS = JSON.parse(sheet.dataset.chips);
const OPTIONS_AT_FIRST = 4;
const ONE_CHANGE_MS = 800;
const [past, future] = [[], []];
let form = JSON.parse(sender.elements.form.value);
let labels = {};
let caret = null;
let lastTyped = {};

const all = (selector, root = sheet) => [...root.querySelectorAll(selector)];
const fieldAt = (path) => path.split("/").filter(Boolean).reduce((node, step) => node?.[step], form);
const controlAt = (path) => sheet.querySelector(`[data-at="${path}"]:is([data-key], button)`);
const parentOf = (path) => path.replace(/\/?[^/]*$/, "");
const sourceOf = ({ name }) => `{{ ${name} }}`;
const chipOf = (value) => ({ kind: "value", source: sourceOf(value), label: labels[sourceOf(value)] ?? (value.example || "…") });

function build(kind, path) {
  const row = document.getElementById(`row-${kind}`).content.cloneNode(true);
  const [part, index] = [fieldAt(path.match(/^parts\/\d+/)?.[0] ?? "parts/0"), Number(path.split("/").at(-1))];
  const inParts = form.parts.length > 1;
  const letter = inParts && path.startsWith("parts") ? `(${"abcdefghijkl"[path.split("/")[1]]}) ` : "";
  const facts = { ...part, inParts, varies: form.values.length > 0 || part.depends, picture: Boolean(form.picture), asks: inParts || part.ask.pieces.length > 0 };
  for (const node of all("[data-if]", row)) {
    const [key, wanted] = node.dataset.if.split(":");
    if (!wanted.split(" ").includes(String(facts[key]))) node.remove();
  }
  const fill = (words) => words.replace("#", index + 1).replace("@", "ABCDEFGHIJKL"[index] ?? index + 1);
  for (const node of all("[data-name]", row)) node.ariaLabel = letter + fill(node.dataset.name);
  for (const node of all("[data-says]", row)) node.textContent = fill(node.dataset.says).replace("%", letter);
  for (const node of all("[data-remove], [data-change]", row)) node.dataset.row = path;
  for (const node of all("[data-key], [data-list], [data-add]", row)) {
    const { key, list, add } = node.dataset;
    node.dataset.at = [path, key ?? list ?? add].filter(Boolean).join("/");
    const content = fieldAt(node.dataset.at);
    if (key) showField(node, content);
    if (list) node.append(...content.map((_, at) => build(list, `${node.dataset.at}/${at}`)));
    if (list && !content.length && !form.whole) node.closest("[data-optional]")?.remove();
  }
  if (kind === "values") row.querySelector(".summary").textContent = summary(fieldAt(path));
  return row;
}

function showField(node, content) {
  if (node.matches(".words")) {
    showPieces(node, content.pieces);
    node.contentEditable = content.locked ? "false" : "plaintext-only";
    if (content.locked) Object.assign(node, { ariaReadOnly: "true", tabIndex: 0 });
    if (!form.whole && !content.source) node.closest(".field").remove();
  } else if (node.matches("[type=checkbox], [type=radio]")) {
    node.name = node.dataset.key === "right" ? parentOf(parentOf(node.dataset.at)) : node.dataset.at;
    node.checked = node.hasAttribute("value") ? content === node.value : content;
  } else if (node.matches("input, select")) {
    if (node.options && ![...node.options].some(({ value }) => value === content)) node.add(new Option(content));
    node.value = content;
  } else {
    node.toggleAttribute("hidden", !content);
    if (typeof content === "string") node.textContent = content;
  }
}

function render() {
  const open = all("details[open]").map((each) => each.querySelector("[data-at]")?.dataset.at);
  closeOffers();
  caret = null;
  sheet.replaceChildren(build("question", ""));
  for (const details of all("details")) {
    const isFilled = form.whole && all("[data-key]", details).some((each) => each.value || each.textContent);
    details.open = isFilled || open.includes(details.querySelector("[data-at]")?.dataset.at);
    if (!details.querySelector("[data-key]")) details.remove();
  }
  for (const note of all("[data-locked]")) {
    const texts = all(".words", note.parentElement).map((box) => fieldAt(box.dataset.at).locked);
    note.textContent = [...new Set(texts.filter(Boolean))].join(" ");
  }
  document.getElementById("adding-picture")?.toggleAttribute("hidden", Boolean(form.picture));
  showNumbers();
  showFindings();
}

// Underlines the numbers that can be made to vary, and offers them and the chips as buttons.
function showNumbers() {
  const button = (label, onclick, more) => element("button", { type: "button", className: "small", onclick, ...more }, label);
  const chips = form.whole ? form.values.map((each) => [each.name, chipOf(each)]) : OFFERED_CHIPS.map((each) => [each.label, each]);
  const tray = document.getElementById("chips");
  tray.replaceChildren(...chips.map(([label, chip]) => button(label, () => insertChip(chip), { ariaLabel: `Insert ${label}` })));
  tray.parentElement.hidden = !chips.length;
  document.getElementById("undo").disabled = !past.length;
  if (!form.whole) return;
  CSS.highlights?.set("number", new Highlight(...all(".words").flatMap(numbersIn)));
  const typed = all(".words:is([data-key=question], [data-key=ask])").flatMap(numbersIn).slice(0, 12);
  const buttons = typed.map((range) => button(String(range), () => vary(range), { ariaLabel: `Make ${range} vary` }));
  document.getElementById("typed-numbers").replaceChildren(...buttons);
}

// Puts what the server found beside the fields that it is about.
function showFindings() {
  const findings = document.getElementById("findings");
  labels = { ...labels, ...JSON.parse(findings.dataset.labels) };
  for (const chip of all(".words .chip.value")) chip.textContent = labels[JSON.parse(chip.dataset.piece).source] ?? chip.textContent;
  for (const old of all(".finding")) old.remove();
  for (const old of all("[aria-invalid]")) ["aria-invalid", "aria-describedby"].forEach((name) => old.removeAttribute(name));
  all("[data-about]", findings).forEach((finding, index) => {
    const place = sheet.querySelector(`[data-at="${finding.dataset.about}"]`);
    finding.classList.toggle("unseen", Boolean(place));
    if (!place) return;
    const copy = element("p", { id: `finding-${index}`, className: `finding ${finding.dataset.tone}` }, finding.textContent);
    (place.closest(".field") ?? place).append(copy);
    place.closest("details")?.setAttribute("open", "");
    if (!place.dataset.key || finding.dataset.tone !== "error") return;
    place.ariaInvalid = "true";
    place.setAttribute("aria-describedby", copy.id);
  });
}

function store() {
  sender.elements.form.value = JSON.stringify(form);
  sender.elements.form.dispatchEvent(new Event("input", { bubbles: true }));
}

function snapshot() {
  const path = document.activeElement.dataset.at;
  const count = boxOf(document.activeElement) && caret ? textBefore(caret).length : 0;
  return { json: JSON.stringify(form), path, count };
}

// Makes a change that alters which fields there are, and then goes to the one that it names.
function change(work) {
  past.push(snapshot());
  future.length = 0;
  lastTyped = {};
  const path = work();
  render();
  store();
  (controlAt(path) ?? all(`[data-at^="${path}/"]:is(.words, [type=text])`)[0])?.focus();
}

function travel(from, to) {
  if (!from.length) return;
  to.push(snapshot());
  const { json, path, count } = from.pop();
  [form, lastTyped] = [JSON.parse(json), {}];
  render();
  store();
  const control = controlAt(path);
  if (boxOf(control)) placeCaret(control, count);
  else control?.focus();
}

sheet.addEventListener("input", ({ target, inputType }) => {
  const { at: path, key } = target.dataset;
  const row = fieldAt(parentOf(path));
  if (key === "kind" || key === "depends") {
    change(() => {
      row[key] = key === "kind" ? target.value : target.checked;
      while (row.kind === "choices" && row.choices.length < OPTIONS_AT_FIRST && !row.choices[0]?.text.pieces.length) {
        row.choices.push(structuredClone(BLANKS.choices));
      }
      return path;
    });
    return sheet.querySelector(`[data-at="${path}"]:checked`)?.focus();
  }
  // A run of typing, or of deleting, is undone as one.
  const run = `${path} ${inputType}`;
  if (!inputType || run !== lastTyped.run || performance.now() - lastTyped.time > ONE_CHANGE_MS) past.push(snapshot());
  future.length = 0;
  lastTyped = { run, time: performance.now() };
  if (key === "right") fieldAt(target.name).forEach((option) => (option.right = option === row));
  else if (target.matches(".words")) row[key].pieces = readPieces(target);
  else row[key] = target.type === "checkbox" ? target.checked : target.value;
  showNumbers();
  store();
});

// Calls `rewrite` on every chip of the form, and on every formula.
function rewriteAll(node, rewriteChip, rewriteFormula) {
  for (const [key, child] of Object.entries(node)) {
    if (child?.source && !child.pieces) node[key] = rewriteChip(child);
    else if (typeof child === "object") rewriteAll(child, rewriteChip, rewriteFormula);
    else if (/^(answer|upper|formula|condition|when|tolerance|carry)$/.test(key)) node[key] = rewriteFormula(child);
  }
}

// Puts `words` wherever a formula has the name. A chip of just that name becomes `chip`.
function replaceName(name, words, chip) {
  // As in notation.py, p(1 - p) is a product, but sd([1, 2]) and sd(data) call a function.
  const call = /^(mean|median|sd|variance|sum|min|max|count)$/.test(name) ? "|\\((?:[^()]*[\\[{,]|\\p{L}+\\))" : "";
  const inFormula = (text) => text.replace(new RegExp(`(?<![\\p{L}_.])(?<!\\p{L}\\d+)${name}(?![\\p{L}\\d_]|\\.[\\p{L}\\d.]+\\(${call})`, "gu"), words);
  const inChip = (each) => ({ ...each, source: each.source.replace(/\{[{%].*?[%}]\}/g, inFormula) });
  rewriteAll(form, (each) => (each.source === sourceOf({ name }) && chip) || inChip(each), inFormula);
}

function insertChip(chip) {
  if (caret && boxOf(caret.startContainer)?.isContentEditable) insert(caret, [chip]);
  else say("First click in the words, where it is to go.");
}

// Makes the number in this range vary. With no range, it adds a number that is in no text yet.
async function vary(range) {
  const names = form.values.map(({ name }) => name);
  const [box, typed, before] = range ? [boxOf(range.startContainer), String(range), textBefore(range)] : [null, "", ""];
  const isResult = box && names.length && !box.matches("[data-key=question], [data-key=ask]");
  const guess = isResult ? suggestWorkedOut(typed, names) : suggest(typed, before, range?.endContainer.data?.slice(range.endOffset) ?? "", names);
  const value = await askForValue({ ...BLANKS.values, ...guess }, form.values, true);
  if (!value) return range && getSelection().collapse(caret?.startContainer ?? null, caret?.startOffset);
  change(() => {
    if (range) {
      insert(range, [chipOf(value)]);
      past.pop();
    }
    if (!form.values.includes(value)) form.values.push(value);
    return "values";
  });
  if (range) placeCaret(controlAt(box.dataset.at), before.length + chipOf(value).label.length);
}

async function changeValue(path) {
  const old = fieldAt(path);
  const value = await askForValue(old, form.values.filter((each) => each !== old), false);
  if (!value) return;
  change(() => {
    form.values[form.values.indexOf(old)] = value;
    labels[sourceOf(value)] = chipOf(old).label;
    replaceName(old.name, value.name);
    return "values";
  });
}

function addRow(path) {
  const [rows, kind] = [fieldAt(path), path.split("/").at(-1)];
  if (kind === "parts" && rows.length === 12) return say("A question can have 12 parts at most.");
  const needsAsk = kind === "parts" && !rows[0].ask.pieces.length;
  change(() => `${path}/${rows.push(structuredClone(BLANKS[kind])) - 1 - Number(needsAsk && rows.length === 2)}`);
}

function removeRow(path) {
  change(() => {
    if (path === "") return Object.assign(form, { picture: "", alt: "" }) && "question";
    const [gone] = fieldAt(parentOf(path)).splice(Number(path.split("/").at(-1)), 1);
    if (path.startsWith("values")) {
      // It no longer varies, so it becomes the number that it shows.
      const number = gone.example || chipOf(gone).label;
      replaceName(gone.name, `(${number.replaceAll(",", "")})`, number);
    }
    return parentOf(path);
  });
}

sheet.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
  const { add, row, remove, at } = target.closest("button")?.dataset ?? {};
  if (add === "values") return vary(caret && !caret.collapsed && numbersIn(boxOf(caret.startContainer)).find((each) => String(each) === String(caret)));
  if (add) return addRow(at);
  if (row !== undefined) return remove === undefined ? changeValue(row) : removeRow(row);
  if (!form.whole || !boxOf(target) || !getSelection().isCollapsed) return;
  const index = form.values.findIndex((each) => target.matches(".chip") && JSON.parse(target.dataset.piece).source === sourceOf(each));
  // The edges of a number are left for placing the caret beside it.
  const isHit = ({ left, right, top, bottom }) => x > left + 1 && x < right - 1 && y >= top && y <= bottom;
  const number = numbersIn(boxOf(target)).find((range) => isHit(range.getBoundingClientRect()));
  if (index >= 0) changeValue(`values/${index}`);
  else if (number) vary(number);
});

document.addEventListener("selectionchange", () => {
  if (boxOf(getSelection().anchorNode) && boxOf(getSelection().anchorNode) === boxOf(getSelection().focusNode)) {
    caret = getSelection().getRangeAt(0).cloneRange();
  }
});

document.addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  if (!["z", "y"].includes(key) || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (key === "z" && !event.shiftKey) travel(past, future);
  else travel(future, past);
});

function tryOut() {
  send(sender.getAttribute("action"), new FormData(sender), { form: sender, quietly: true });
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("#undo")) travel(past, future);
  if (!target.closest("#other-samples")) return;
  sender.elements.turn.value = Number(sender.elements.turn.value) + 1;
  tryOut();
});

document.addEventListener("swapped", () => {
  const uploaded = document.getElementById("uploaded");
  if (uploaded?.value) change(() => Object.assign(form, { picture: uploaded.value }) && "alt");
  if (uploaded) uploaded.value = "";
  showFindings();
  const findings = document.getElementById("findings");
  if (!("refused" in findings.dataset)) return;
  delete findings.dataset.refused;
  sheet.querySelector("[aria-invalid]")?.focus();
  sheet.querySelector(".finding.error")?.scrollIntoView({ block: "center" });
});

offerFunctions(() => form.values.map(({ name }) => name));
render();
if (form.question.pieces.length || form.parts[0].ask.pieces.length) tryOut();
else controlAt("question").focus();
