// Puts the server's HTML in place of the elements with the same ids, disturbing nothing else.

const PICTURE_PATIENCE_MS = 1500;

export async function swap(pieces) {
  const fresh = document.createRange().createContextualFragment(pieces.join(""));
  // The old picture stays until the new one is ready, so that the page never blinks.
  const pictures = [...fresh.querySelectorAll("img[data-await]")];
  await Promise.race([
    Promise.allSettled(pictures.map((each) => each.decode())),
    new Promise((done) => setTimeout(done, PICTURE_PATIENCE_MS)),
  ]);
  const focused = document.activeElement;
  const { value, selectionStart, selectionEnd } = focused;
  const typing = focused.matches("[data-typing]");
  for (const details of fresh.querySelectorAll("details[id]")) {
    details.open = document.getElementById(details.id)?.open ?? details.open;
  }
  for (const piece of [...fresh.children]) document.getElementById(piece.id)?.replaceWith(piece);
  if (!focused.isConnected) {
    const heir = document.getElementById(focused.id);
    heir?.focus({ preventScroll: true });
    if (heir && typing) {
      heir.value = value;
      heir.dataset.typing = "1";
      if (selectionStart !== null) heir.setSelectionRange(selectionStart, selectionEnd);
    }
  }
  document.dispatchEvent(new CustomEvent("swapped", { detail: { focused } }));
}

document.addEventListener("input", (event) => {
  if (event.target.matches("textarea, [type=text], [type=number], [type=search]")) {
    event.target.dataset.typing = "1";
  }
});
// Text that was typed and then put back as it was ends in no change.
document.addEventListener("focusout", ({ target }) => {
  if (target.value === target.defaultValue) delete target.dataset.typing;
});
document.addEventListener("change", (event) => delete event.target.dataset.typing, true);
