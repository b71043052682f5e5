// The editor: choosing a question, the keys, and keeping up with changes made elsewhere.

import { show, viewed } from "./viewer.js";
import { label } from "./bank.js";
import { allowDragging } from "./dragging.js";
import { say } from "./messages.js";
import { act, busy, request } from "./send.js";
import { openTab } from "./tabs.js";

const LOOK_AGAIN_MS = 2000;
const byId = (id) => document.getElementById(id);
const quiz = byId("state").dataset.quiz;
const items = () => [...document.querySelectorAll(".item")];
const spotOf = (slot) => document.querySelector(`.spot[data-slot="${slot}"]`);

function mark() {
  for (const each of document.querySelectorAll(".item, .spot")) {
    each.classList.toggle("chosen", each.dataset.slot === byId("chosen").value);
  }
}

async function choose(slot) {
  byId("chosen").value = slot;
  mark();
  const reply = await request(viewed(`${quiz}/outline`));
  if (byId("chosen").value === slot) await act(reply);
  byId(`item-${slot}`)?.scrollIntoView({ block: "nearest" });
}

// Where the pages are under the list rather than beside it, the list must stay in view.
function reveal(slot) {
  const leaves = document.querySelector(".leaves");
  if (leaves.scrollHeight > leaves.clientHeight) spotOf(slot)?.scrollIntoView({ block: "nearest" });
}

function swapFor(item) {
  const adding = byId("adding");
  adding.elements.slot.value = item?.dataset.slot ?? "";
  adding.setAttribute("action", item ? `${quiz}/change/swap` : adding.dataset.adds);
  byId("swapping").hidden = !item;
  byId("swapping").firstChild.textContent = `Choose one in place of question ${item?.dataset.number}.`;
  label();
}

document.addEventListener("click", ({ target }) => {
  const item = target.closest(".item");
  if (target.closest(".item-name")) {
    const slot = item.matches(".chosen") ? "" : item.dataset.slot;
    choose(slot);
    reveal(slot);
  } else if (target.matches(".spot")) {
    openTab("questions");
    choose(target.dataset.slot);
  } else if (target.closest("[data-swaps]")) {
    swapFor(item);
    openTab("add", { focus: true });
  } else if (target.closest("#swapping button")) {
    swapFor(null);
    openTab("questions", { focus: true });
  } else if (target.closest("[role=tab], [data-tab]")) {
    swapFor(null);
  }
});

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const slot = event.target.closest(".item-head")?.parentElement.dataset.slot;
  const typing = event.target.matches("[type=text], [type=search], textarea");
  let button = null;
  if (slot && event.altKey) {
    button = byId({ arrowup: `up-${slot}`, arrowdown: `down-${slot}` }[key]);
  } else if ((event.ctrlKey || event.metaKey) && !typing && !document.querySelector("dialog[open]")) {
    button = byId({ z: event.shiftKey ? "redo" : "undo", y: "redo" }[key]);
  }
  if (!button) return;
  event.preventDefault();
  button.click();
});

function tidy() {
  mark();
  byId("editions").replaceChildren(byId("editions-now").content.cloneNode(true));
  byId("editions").hidden = !byId("editions").children.length;
  document.querySelector("h1").textContent = byId("title").defaultValue;
  document.title = `${byId("title").defaultValue} · Statsheet`;
}

document.addEventListener("swapped", ({ detail: { focused } }) => {
  tidy();
  // The button that was pressed has gone, with its question or heading.
  if (!focused.isConnected && document.activeElement === document.body) {
    const item = focused.closest(".item");
    const heir = items()[Math.min(Number(item?.dataset.number), items().length) - 1];
    const headed = focused.id === "split" && heir?.closest(".stack").querySelector("[name=heading]");
    if (headed) headed.select();
    (headed || heir?.querySelector(".item-name"))?.focus({ preventScroll: true });
  }
});

document.addEventListener("replied", ({ detail: { reply, form } }) => {
  if (reply.declined) show(`${quiz}/whole`);
  if (form?.id !== "adding" || !reply.swap) return;
  const swapped = form.elements.slot.value;
  const item = swapped ? byId(`item-${swapped}`) : items().at(-1);
  swapFor(null);
  if (swapped) openTab("questions", { focus: true });
  else say(`Added as question ${item.dataset.number}.`);
  reveal(item.dataset.slot);
});

async function catchUp() {
  if (document.hidden || busy()) return;
  const seen = byId("revision").value;
  const { revision } = await request(`${quiz}/revision`);
  const behind = revision !== seen || revision !== (byId("preview").dataset.revision ?? seen);
  if (revision && behind && !busy() && seen === byId("revision").value) {
    await show(`${quiz}/whole`);
  }
}

async function keepUp() {
  await catchUp();
  setTimeout(keepUp, LOOK_AGAIN_MS);
}

allowDragging(byId("leaf-questions"), `${quiz}/change/drop`);
document.addEventListener("visibilitychange", catchUp);
setTimeout(keepUp, LOOK_AGAIN_MS);
tidy();
