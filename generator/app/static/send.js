// Talks to the server, and acts on its replies, which replies.py describes.

import { ask, clearErrors, element, say, showErrors, showProgress } from "./messages.js";
import { swap } from "./swap.js";

const STOPPED = "Statsheet has stopped, so that was not done. Start it again from its icon, and try once more.";
// Browsers finish a request after its tab has closed only if it is smaller than 64 kB.
const OUTLIVES_TAB = 15000;
let queue = Promise.resolve();
let waiting = 0;
let leaving = false;
const notYetSent = new Set();

export async function request(address, body = null) {
  const values = [...(body?.values() ?? [])];
  const size = values.reduce((sum, each) => sum + (each.size ?? each.length) + 50, 0);
  try {
    const response = await fetch(address, {
      method: body ? "POST" : "GET",
      headers: { Accept: "application/json" },
      keepalive: Boolean(body) && size < OUTLIVES_TAB,
      body,
    });
    // Turned away by a server that was started anew, or lost in one that failed.
    const unreached = response.status === 403 || response.status >= 500;
    return { ...(await response.json()), unreached };
  } catch {
    return { errors: [{ message: STOPPED }], unreached: true };
  }
}

export async function finished(reply) {
  if (!reply.job) return reply;
  const { address } = reply.job;
  sessionStorage.setItem(`job ${location.pathname}`, address);
  while (reply.job) {
    showProgress(reply.job, () => request(address, new FormData()));
    reply = await request(address);
  }
  if (!reply.unreached) sessionStorage.removeItem(`job ${location.pathname}`);
  showProgress(null);
  return reply;
}

function tell({ say: news = [], offer }) {
  news.forEach((text, index) => {
    const onclick = () => send(offer.action, offer.fields);
    const button = offer && !index && element("button", { type: "button", onclick }, offer.label);
    say(text, { button });
  });
}

export async function act(reply, { form, cause, quietly } = {}) {
  if (reply.go) {
    sessionStorage.setItem("news", JSON.stringify({ say: reply.say, offer: reply.offer }));
    leaving = true;
    location.assign(reply.go);
    return;
  }
  clearErrors(form);
  if (reply.swap) await swap(reply.swap);
  const [formNow, causeNow] = [form, cause].map((old) => {
    return old?.isConnected ? old : document.getElementById(old?.getAttribute("id"));
  });
  if (reply.errors) showErrors(reply.errors, formNow, causeNow, !quietly);
  tell(reply);
  if (reply.download) element("a", { href: reply.download, download: "" }).click();
  // After long work a new tab counts as a pop-up, and may be blocked.
  if (reply.show && !window.open(reply.show)) location.assign(reply.show);
}

export function busy() {
  return waiting > 0;
}

// Posts go one at a time, in order. Each carries the inputs marked data-always as they are by then.
export function send(address, fields = {}, context = {}) {
  const body = fields instanceof FormData ? fields : new FormData();
  if (body !== fields) Object.entries(fields).forEach(([name, value]) => body.set(name, value));
  waiting += 1;
  document.body.dataset.busy = "1";
  const start = () => {
    notYetSent.delete(start);
    for (const { name, value } of document.querySelectorAll("[data-always]")) body.set(name, value);
    return request(address, body);
  };
  notYetSent.add(start);
  const post = async () => {
    if (!notYetSent.has(start)) return { unreached: true };
    let reply = await finished(await start());
    while (reply.ask) {
      const agreed = await ask(reply.ask);
      body.set(reply.ask.field, "1");
      agreed?.forEach((value, name) => body.set(name, value));
      reply = agreed ? await finished(await request(address, body)) : { declined: true };
    }
    await act(reply, context);
    document.dispatchEvent(new CustomEvent("replied", { detail: { reply, form: context.form } }));
    return reply;
  };
  queue = queue.then(post, post).finally(() => {
    waiting -= 1;
    if (!waiting && !leaving) delete document.body.dataset.busy;
  });
  return queue;
}

// The tab is closing, so there is no time to take turns.
export function hurry() {
  for (const start of [...notYetSent]) start();
}

tell(JSON.parse(sessionStorage.getItem("news") ?? "{}"));
sessionStorage.removeItem("news");

// Long work goes on through a reload.
const unfinished = sessionStorage.getItem(`job ${location.pathname}`);
if (unfinished) {
  sessionStorage.removeItem(`job ${location.pathname}`);
  request(unfinished).then(finished).then((reply) => reply.errors || act(reply));
}

// A page that the back button brings out of the browser's memory may be out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());
