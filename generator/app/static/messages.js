// What the page tells the teacher: news, errors beside their fields, questions and progress.

const tray = document.getElementById("tray");
const BRIEF_MS = 7000;
let errorsShown = 0;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Nothing outside an open dialog can be seen clearly or reached, so the tray follows it.
function placeTray() {
  const host = document.querySelector("dialog[open]:not(#ask)") ?? document.body;
  if (tray.parentElement !== host) host.append(tray);
}
document.addEventListener("close", placeTray, true);

// Short news goes by itself. Anything longer, or with a button, waits to be read.
export function say(text, { bad = false, button = null } = {}) {
  placeTray();
  const said = document.getElementById("said");
  for (const old of [...said.children]) {
    if (old.firstChild.textContent === text || old.dataset.brief) old.remove();
  }
  const close = element("button", { type: "button", className: "quiet", ariaLabel: "Dismiss" }, "×");
  const toast = element("div", { className: bad ? "toast bad" : "toast" }, element("p", {}, text));
  if (bad) toast.role = "alert";
  toast.append(...(button ? [button] : []), close);
  toast.addEventListener("click", (event) => event.target.closest("button") && toast.remove());
  said.append(toast);
  while (said.children.length > 3) said.firstChild.remove();
  if (!bad && !button && text.length < 70) {
    toast.dataset.brief = "1";
    setTimeout(() => toast.remove(), BRIEF_MS);
  }
}

export function clearErrors(form) {
  for (const old of tray.querySelectorAll(".toast.bad")) old.remove();
  const boxes = [...(form?.elements ?? [])].map((control) => control.closest(".field"));
  for (const old of new Set(boxes.flatMap((box) => [...(box?.querySelectorAll(".error") ?? [])]))) {
    const control = document.querySelector(`[aria-describedby~="${old.id}"]`);
    control?.removeAttribute("aria-invalid");
    const rest = control?.getAttribute("aria-describedby").replace(old.id, "").trim();
    if (rest) control.setAttribute("aria-describedby", rest);
    else control?.removeAttribute("aria-describedby");
    old.remove();
  }
}

// An error that names no field of the form is put beside `cause`, the control that was just used.
export function showErrors(errors, form, cause, moveFocus) {
  let first = null;
  for (const { field, message } of errors) {
    const controls = form?.isConnected ? [...form.elements] : [];
    const control = [
      controls.find((each) => field && each.name === field),
      controls.find((each) => each === cause),
      controls.find((each) => each.name && each.name === form.dataset.blame),
    ].find((each) => each?.closest(".field"));
    const id = `error-${++errorsShown}`;
    const error = element("p", { id, className: "error", role: "alert" }, message);
    if (control) {
      control.closest(".field").append(error);
      control.closest("details")?.setAttribute("open", "");
      control.ariaInvalid = "true";
      const others = control.getAttribute("aria-describedby") ?? "";
      control.setAttribute("aria-describedby", `${others} ${id}`.trim());
      first ??= control;
    }
    if (!control?.offsetParent) say(message, { bad: true });
  }
  if (moveFocus) first?.focus();
  first?.closest(".field").lastElementChild.scrollIntoView({ block: "nearest" });
}

// Resolves to the fields that the teacher filled in, or to null if they declined.
export function ask({ title, text, button, no = "Leave it as it is", form = "", final = false }) {
  const dialog = document.getElementById("ask");
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector("p").textContent = text;
  dialog.querySelector(".primary").textContent = button;
  dialog.querySelector("[data-closes]").textContent = no;
  dialog.classList.toggle("final", final);
  const fields = document.getElementById("ask-form");
  Object.assign(fields, { innerHTML: form, hidden: !form });
  dialog.classList.toggle("wide", Boolean(form));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => {
    dialog.addEventListener("close", () => {
      answer(dialog.returnValue === "yes" ? new FormData(dialog.querySelector("form")) : null);
      fields.replaceChildren();
    }, { once: true });
  });
}

export function showProgress(job, cancel) {
  const box = document.getElementById("progress");
  box.hidden = !job;
  if (!job) return;
  placeTray();
  const [label, bar, button] = box.children;
  if (label.textContent !== `${job.label}…`) label.textContent = `${job.label}…`;
  if (job.total > 1) Object.assign(bar, { max: job.total, value: job.done });
  else bar.removeAttribute("value");
  button.onclick = cancel;
}
