// The bank: fetched when first seen and at each search. Its pictures are asked for as they come into view.

import { act, request } from "./send.js";

const PAUSE_MS = 150;
const adding = document.getElementById("adding");
const inView = new Set();
let loading = false;
let latest, pause;

const byId = (id) => document.getElementById(id);
const samples = () => [...document.querySelectorAll(".sample")];
const taskOf = (sample) => sample.querySelector("button").value;
const query = () => String(new URLSearchParams(new FormData(byId("bank-filters"))));

async function loadPicture(sample) {
  const task = taskOf(sample);
  const address = (name) => `${byId("bank-cards").dataset[name]}&template=${encodeURIComponent(task)}`;
  const { text, errors } = await request(address("words"));
  const picture = errors ? null : Object.assign(new Image(), { alt: text, src: address("picture") });
  await picture?.decode().catch(() => {});
  if (task !== taskOf(sample)) return;
  const box = sample.querySelector(".specimen");
  box.replaceChildren(picture ?? errors[0].message);
  box.className = picture ? "specimen" : "specimen empty";
}

// One at a time: a browser has few connections, and a change must never wait behind pictures.
async function loadPictures() {
  if (loading) return;
  loading = true;
  for (let next; (next = samples().find((each) => inView.has(each))); ) {
    inView.delete(next);
    watcher.unobserve(next);
    await loadPicture(next);
  }
  loading = false;
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
  loadPictures();
}, { root: adding.closest(".leaf"), rootMargin: "300px" });

export function label() {
  const used = [...document.querySelectorAll(".item")].flatMap((item) => item.dataset.template.split(" "));
  for (const each of samples()) {
    each.querySelector(".tag").hidden = !used.includes(each.dataset.template);
    each.querySelector("button span").textContent = adding.elements.slot.value ? "Use" : "Add";
  }
}

async function show(address) {
  latest = address;
  const reply = await request(address);
  if (latest !== address) return;
  await act(reply);
  if (!reply.swap) return;
  watcher.disconnect();
  inView.clear();
  samples().forEach((each) => watcher.observe(each));
  byId("bank-count").textContent = byId("bank-cards").dataset.count;
}

function chooseTask(sample, { value, dataset }) {
  sample.querySelector("button").value = value;
  [sample.dataset.template] = value.split("@");
  sample.querySelector(".task-facts").textContent = dataset.facts;
  sample.querySelector(".specimen").className = "specimen loading";
  watcher.observe(sample);
  label();
}

document.addEventListener("input", ({ target }) => {
  if (target.matches(".tasks input")) chooseTask(target.closest(".sample"), target);
  if (target.form?.id !== "bank-filters") return;
  sessionStorage.setItem(`bank ${location.pathname}`, query());
  clearTimeout(pause);
  pause = setTimeout(() => show(`${target.form.getAttribute("action")}&${query()}`), PAUSE_MS);
});
document.addEventListener("submit", (event) => event.target.id === "bank-filters" && event.preventDefault());

// The first question opens a new quiz, where the search goes on.
document.addEventListener("replied", ({ detail: { reply, form } }) => {
  if (form !== adding || !reply.go) return;
  sessionStorage.removeItem(`bank ${location.pathname}`);
  sessionStorage.setItem(`bank ${new URL(reply.go, location).pathname}`, query());
});

const opening = new IntersectionObserver(([{ isIntersecting }]) => {
  if (!isIntersecting) return;
  opening.disconnect();
  const address = new URL(adding.dataset.listing, location);
  const kept = new URLSearchParams(sessionStorage.getItem(`bank ${location.pathname}`) ?? "");
  if (!address.searchParams.has("words")) kept.forEach((value, name) => address.searchParams.set(name, value));
  show(address.href);
});
opening.observe(byId("bank"));
document.addEventListener("swapped", label);
