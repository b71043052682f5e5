// Sends every form without leaving the page, so that an error costs nothing that was typed.
//
//   <form data-live>             is sent whenever a field changes
//   <form data-live="typing">    and in each pause in typing
//   <form data-address="PATH">   has its query kept in the address bar, after that path
//   <form data-keep="ADDRESS">   has what is typed put by, though it is not sent yet
//   <form data-blame="NAME">     has that field show the errors that name none
//   <form data-holds>            keeps its file, to send again with the answer to a question
//   <button data-opens="ID">     opens a dialog
//   <a data-carries="NAME">      takes that field's value along in its address

import { setAddress } from "./address.js";
import { clearErrors, showErrors } from "./messages.js";
import { postOnce } from "./once.js";
import { act, hurry, request, send } from "./send.js";
import { backUp, restore } from "./typed.js";
import { resend, track } from "./unsaved.js";

const PAUSE_MS = 350;
const pending = new Map();

function posts(form) {
  return form.getAttribute("method") === "post";
}

function fieldsOf(form, submitter) {
  const fields = new FormData(form, submitter);
  for (const [name, value] of [...fields]) {
    if (value instanceof File && !value.name) fields.delete(name);
  }
  return fields;
}

async function submit(form, { submitter, cause, quietly }) {
  const fields = fieldsOf(form, submitter);
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  if (cause?.name) fields.set("changed", cause.name);
  if (posts(form)) return send(address, fields, { form, cause, quietly });
  const query = `${address}?${new URLSearchParams(fields)}`;
  form.dataset.latest = query;
  const reply = await request(query);
  if (form.dataset.latest !== query) return reply;
  setAddress(query.replace(address, form.dataset.address ?? address));
  await act(reply, { form, cause, quietly });
  return reply;
}

function afterPause(form, work) {
  clearTimeout(pending.get(form)?.timer);
  pending.set(form, { work, timer: setTimeout(() => flush(form), PAUSE_MS) });
}

function flush(form) {
  const { work, timer } = pending.get(form) ?? {};
  clearTimeout(timer);
  pending.delete(form);
  work?.();
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!posts(form) && !("live" in form.dataset)) return;
  event.preventDefault();
  if (event.submitter?.ariaDisabled === "true") return;
  flush(form);
  // Enter in a live field has already sent the change.
  if (!event.submitter && "live" in form.dataset) return;
  resend();
  postOnce(form, event.submitter, () => submit(form, { submitter: event.submitter }));
});

document.addEventListener("input", ({ target }) => {
  const form = target.form;
  if (target.type === "file" || !(form?.dataset.live === "typing" || form?.dataset.keep)) return;
  if (!posts(form)) return afterPause(form, () => submit(form, { cause: target, quietly: true }));
  const arrived = backUp(form);
  afterPause(form, () => track(form, async () => {
    const reply = await (form.dataset.keep
      ? send(form.dataset.keep, fieldsOf(form), { quietly: true })
      : submit(form, { cause: target, quietly: true }));
    if (!reply.unreached) arrived();
    return reply;
  }));
});

document.addEventListener("change", async ({ target }) => {
  const form = target.form;
  if (target.type === "file" && target.files.length) {
    const limit = Number(target.dataset.limit);
    if ([...target.files].reduce((sum, file) => sum + file.size, 0) > limit) {
      clearErrors(form);
      showErrors([{ message: `That is past the limit of ${limit / 1e6} MB.` }], form, target);
      target.value = "";
    } else if (!(await submit(form, { cause: target })).swap || !("holds" in form.dataset)) {
      target.value = "";
    }
  } else if (form?.dataset.live === "") {
    const post = () => submit(form, { cause: target, quietly: true });
    if (posts(form)) track(target, post);
    else post();
  } else {
    flush(form);
  }
});

document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[data-carries]");
  const carried = link && document.querySelector(`[name="${link.dataset.carries}"]`);
  if (carried) {
    const address = new URL(link.href);
    address.searchParams.set(carried.name, carried.value);
    link.href = address;
  }
  // Otherwise choosing the same file again would not count as a change.
  if (target.type === "file") target.value = "";
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
  target.closest("[data-closes]")?.closest("dialog").close();
});

// A file dropped anywhere goes to the page's one drop box, rather than replacing the page.
for (const kind of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(kind, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const box = event.target.closest?.(".drop") ?? document.querySelector(".drop");
    box?.classList.toggle("over", kind === "dragover");
    if (kind !== "drop" || !box) return;
    const input = box.querySelector("input");
    input.files = event.dataTransfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
}

// What is still being typed when the tab is left or closed is sent at once.
function flushAll() {
  document.querySelector("[data-typing]")?.dispatchEvent(new Event("change", { bubbles: true }));
  [...pending.keys()].forEach(flush);
}
addEventListener("pagehide", () => {
  flushAll();
  hurry();
});
document.addEventListener("visibilitychange", () => document.hidden && flushAll());

restore();
