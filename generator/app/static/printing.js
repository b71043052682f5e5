// The print dialog: its notes about each file are brought into view, and go when the quiz changes.

const dialog = document.getElementById("printing");
const notes = () => [...dialog.querySelectorAll(".print-notes:not(:empty)")];
const seen = new WeakSet();

document.addEventListener("swapped", () => {
  const revision = document.querySelector("[name=revision]").value;
  for (const each of notes()) {
    if (each.dataset.revision !== revision) {
      each.replaceChildren();
    } else if (!seen.has(each)) {
      seen.add(each);
      // It may have been closed while the file was being made.
      if (!dialog.open) dialog.showModal();
      each.scrollIntoView({ block: "nearest" });
    }
  }
});

if (location.hash === "#print") {
  history.replaceState(null, "", location.href.split("#")[0]);
  dialog.showModal();
}
