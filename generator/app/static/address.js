// Keeps the address bar up to date, so that a reload shows the same thing.

// WebKit throws after 100 changes in 30 seconds, which a held key makes in four.
const SPAN_MS = 30_000;
const AT_ONCE = 50;
const LATER_MS = 1000;
let changes = [];
let wanted = null;
let timer = null;

function change() {
  timer = null;
  changes.push(performance.now());
  history.replaceState(null, "", wanted);
}

export function setAddress(address) {
  wanted = address;
  changes = changes.filter((time) => performance.now() - time < SPAN_MS);
  if (timer) return;
  if (changes.length < AT_ONCE) change();
  else timer = setTimeout(change, LATER_MS);
}
