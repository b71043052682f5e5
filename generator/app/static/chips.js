// A box of words and chips. Its content is a list of pieces, which authoring/form.py describes.

import { element } from "./messages.js";

// Gives the caret somewhere to stand beside a chip, or outside a stretch, at either end of a box.
const FOOTHOLD = "\u200b";
const CLIPBOARD = "application/x-statsheet";
const NUMBER = /(?:(?<=^|[\s([{=<>≤≥≠,;$£€])[-−–])?(?<![\p{L}\d_.])(?:\d+(?:,\d{3})*(?:\.\d+)?|\.\d+)/gu;
const TINTS = {
  story: "From the story. A change here goes to the copies that print this sentence.",
  branch: "Printed only by copies that turn out as this one does.",
  case: "Printed only by copies that ask what this one asks.",
};

function toNode(piece) {
  if (typeof piece === "string") return piece;
  const { pieces, ...rest } = piece;
  const node = pieces
    ? element("span", { className: `stretch ${piece.kind}` }, ...pieces.map(toNode))
    : element("span", { className: `chip ${piece.kind}`, contentEditable: "false" }, piece.label);
  if (piece.detail || TINTS[piece.kind]) node.title = piece.detail || TINTS[piece.kind];
  node.dataset.piece = JSON.stringify(rest);
  return node;
}

export function showPieces(box, pieces) {
  const [start, end] = [pieces[0], pieces.at(-1)].map((each) => (each?.kind ? FOOTHOLD : ""));
  box.replaceChildren(start, ...pieces.map(toNode), end);
  box.normalize();
}

export function readPieces(parent) {
  const pieces = [];
  const add = (piece) => {
    if (typeof piece === "string" && typeof pieces.at(-1) === "string") pieces.push(pieces.pop() + piece);
    else if (piece) pieces.push(piece);
  };
  for (const node of parent.childNodes) {
    const piece = node.dataset?.piece && JSON.parse(node.dataset.piece);
    if (node.nodeType === Node.TEXT_NODE) add(node.data.replaceAll(FOOTHOLD, ""));
    else if (node.matches(".chip")) add({ ...piece, label: node.textContent });
    else if (piece) add({ ...piece, pieces: readPieces(node) });
    else if (node.matches("br")) add(node.nextSibling ? "\n" : "");
    else readPieces(node).forEach(add);
  }
  return pieces;
}

export const boxOf = (node) => (node?.closest ? node : node?.parentElement)?.closest(".words");

// Puts the pieces in the range's place, and the caret after them.
export function insert(range, pieces) {
  const box = boxOf(range.startContainer);
  const after = document.createTextNode(FOOTHOLD);
  const fresh = new DocumentFragment();
  fresh.append(...pieces.map(toNode), after);
  range.deleteContents();
  range.insertNode(fresh);
  box.focus();
  getSelection().collapse(after, 1);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function wordsIn(box) {
  const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) if (!walker.currentNode.parentElement.matches(".chip")) nodes.push(walker.currentNode);
  return nodes;
}

// A range for each number that is typed in the box.
export function numbersIn(box) {
  return wordsIn(box).flatMap((node) => [...node.data.matchAll(NUMBER)].map((found) => {
    const range = new Range();
    range.setStart(node, found.index);
    range.setEnd(node, found.index + found[0].length);
    return range;
  }));
}

export function textBefore(range) {
  const before = new Range();
  before.setStart(boxOf(range.startContainer), 0);
  before.setEnd(range.startContainer, range.startOffset);
  return before.toString().replaceAll(FOOTHOLD, "");
}

// Puts the caret after so many characters, or as near as a chip allows.
export function placeCaret(box, count) {
  box.focus();
  for (const node of wordsIn(box)) {
    const start = new Range();
    start.setStart(node, 0);
    const offset = Math.max(0, count - textBefore(start).length);
    getSelection().collapse(node, Math.min(offset, node.length));
    if (offset <= node.length) return;
  }
}

// Chips can be cut and pasted. Anything else arrives as plain words.
function copy(event) {
  const range = boxOf(event.target) && getSelection().rangeCount && getSelection().getRangeAt(0);
  if (!range || range.collapsed) return;
  event.preventDefault();
  event.clipboardData.setData("text/plain", range.toString().replaceAll(FOOTHOLD, ""));
  event.clipboardData.setData(CLIPBOARD, JSON.stringify({ page: location.href, pieces: readPieces(range.cloneContents()) }));
  if (event.type === "cut" && boxOf(event.target).isContentEditable) insert(range, []);
}
document.addEventListener("copy", copy);
document.addEventListener("cut", copy);

document.addEventListener("paste", (event) => {
  if (!boxOf(event.target)?.isContentEditable) return;
  event.preventDefault();
  const { page, pieces } = JSON.parse(event.clipboardData.getData(CLIPBOARD) || "{}");
  const words = event.clipboardData.getData("text/plain").replace(/\r\n?/g, "\n");
  insert(getSelection().getRangeAt(0), page === location.href ? pieces : [words]);
});

document.addEventListener("beforeinput", (event) => {
  const box = boxOf(event.target);
  // Dragging would leave a chip's number behind as plain words.
  if (box && /Drop|Drag/.test(event.inputType)) event.preventDefault();
  if (!box || !/^insert(Paragraph|LineBreak)$/.test(event.inputType)) return;
  event.preventDefault();
  if (box.ariaMultiLine === "true") insert(getSelection().getRangeAt(0), ["\n"]);
});
