// The pages: flipping between copies and sides, and laying each question's box over its picture.

import { setAddress } from "./address.js";
import "./printing.js";
import { act, finished, request } from "./send.js";

const viewer = document.getElementById("viewer");
let asked = 0;

// With what is being looked at, so that the reply shows the same.
export function viewed(address) {
  const url = new URL(address, location.href);
  for (const { name, value } of document.querySelectorAll("[data-always]")) url.searchParams.set(name, value);
  return url;
}

export async function show(address = viewer.dataset.pages) {
  const turn = ++asked;
  document.getElementById("preview").ariaBusy = "true";
  const reply = await finished(await request(viewed(address)));
  if (turn !== asked) return;
  document.getElementById("preview").ariaBusy = null;
  await act(reply);
}

function flip() {
  const url = new URL(location.href);
  for (const name of ["copy", "side"]) url.searchParams.set(name, document.getElementById(name).value);
  setAddress(url);
  show();
}

viewer.addEventListener("change", ({ target }) => {
  if (target.name === "showing") document.getElementById("side").value = target.value;
  flip();
});

function flipTo(index) {
  for (const id of ["copy", "seat"]) {
    const list = document.getElementById(id);
    if (list) list.selectedIndex = (index + list.length) % list.length;
  }
  flip();
}

viewer.addEventListener("click", ({ target }) => {
  const by = Number(target.closest("[data-flips]")?.dataset.flips);
  if (by) flipTo(document.getElementById("copy").selectedIndex + by);
});

// The copy that is chosen for printing is the one on show, so that it stays chosen for its key.
document.addEventListener("change", ({ target }) => target.id === "seat" && flipTo(target.selectedIndex));

document.addEventListener("swapped", () => {
  for (const spot of viewer.querySelectorAll(".spot")) {
    const [top, right, bottom, left] = spot.dataset.box.split(" ").map((share) => share * 100);
    spot.style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
  }
});

// A reply to a change is newer than any flip that was asked for before it.
document.addEventListener("replied", ({ detail }) => detail.reply.swap?.length && ++asked);

// A make-up is the last copy. It is shown at once, ready to print.
document.addEventListener("replied", ({ detail: { reply, form } }) => {
  if (form?.matches(".make-up") && reply.swap && !reply.errors) flipTo(-1);
});

show();
