// Keeps track of the fields whose change the server does not have, shows them, and sends them again.
//
//   class="if-saved"      is shown only while there are none
//   class="if-unsaved"    takes its place otherwise

const banner = document.getElementById("unreached");
// For each field, or each form that is sent whole: how to send it again, and whether it never arrived.
const failures = new Map();

function showBanner() {
  banner.hidden = ![...failures.values()].some(({ unreached }) => unreached);
}

// Sends what never arrived. This goes before any later change, whose reply would paint over it.
export function resend() {
  const due = [...failures].filter(([, { unreached }]) => unreached);
  due.forEach(([subject]) => failures.delete(subject));
  due.forEach(([, { again }]) => again());
}

// `subject` is the field or form that `post` saves. A form's errors are about text that did arrive.
export async function track(subject, post) {
  failures.delete(subject);
  resend();
  const { unreached, errors } = await post();
  const refused = Boolean(errors) && !unreached && !subject.matches("form");
  // A tick or a choice that was refused must not look as if it held. Typed text stays, to be mended.
  const undone = refused && subject.matches("select, [type=checkbox]");
  if (undone) subject.form?.reset();
  const failed = Boolean(unreached) || (refused && !undone);
  subject.toggleAttribute("data-unsaved", failed);
  if (failed) failures.set(subject, { unreached, again: () => track(subject, post) });
  else failures.delete(subject);
  showBanner();
}

// The browser reports no change when Enter is pressed a second time on the same text.
document.addEventListener("keyup", ({ key, target }) => {
  if (key !== "Enter") return;
  failures.get(target)?.again();
  resend();
});

banner.querySelector("button").addEventListener("click", resend);
addEventListener("beforeunload", (event) => banner.hidden || event.preventDefault());
