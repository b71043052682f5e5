// Marking a screenful at a time: digits flag, and Enter confirms the other rows that were seen.

import { setAddress } from "./address.js";
import { bench, byId, control, leave, listen, post, tell, tellUnused, undoFrom } from "./bench.js";

// No row can be read in less, so a second press of Enter cannot confirm the next screenful.
const GLANCE_MS = 500;
const MOST_OF_IT = 0.9;
const timers = new Map();
let changing = false;

const rows = () => [...bench.querySelectorAll("button.glance")];
const waiting = () => rows().filter((row) => row.ariaPressed === "false");

const watcher = new IntersectionObserver((changes) => {
  for (const { target, intersectionRatio } of changes) {
    clearTimeout(timers.get(target));
    if (intersectionRatio < MOST_OF_IT) continue;
    timers.set(target, setTimeout(() => (target.closest(".glance").dataset.seen = "1"), GLANCE_MS));
  }
}, { threshold: MOST_OF_IT });

function labelConfirm() {
  byId("confirm").lastElementChild.textContent = waiting().length ? byId("confirm").dataset.does : "Go on";
}

function show() {
  const { screen, screens } = byId("screenful").dataset;
  watcher.disconnect();
  timers.clear();
  for (const row of rows()) {
    const picture = row.querySelector("img");
    // One that fails to load is never seen, and can only be flagged.
    picture.decode().then(() => watcher.observe(picture), () => {});
  }
  byId("place").textContent = `Screenful ${screen} of ${screens}`;
  setAddress(`?screen=${screen}`);
  labelConfirm();
  waiting()[0]?.scrollIntoView({ block: "nearest" });
  bench.focus({ preventScroll: true });
}

async function flag(row) {
  const { paper, answer, who } = row.dataset;
  const flagged = row.ariaPressed === "false";
  row.ariaPressed = String(flagged);
  labelConfirm();
  tell(flagged ? `${who} is flagged, to be marked singly.` : `${who} is no longer flagged.`);
  const { errors } = await post(bench.dataset.flag, { paper, answer, flagged: flagged ? "1" : "" });
  // A flag that was not saved stays on the screen, as Enter would otherwise mark the row right.
  if (errors && !flagged) row.ariaPressed = "true";
  labelConfirm();
}

// Until the new rows arrive, no key can have been meant for them.
async function change(reply) {
  changing = true;
  if ((await reply).swap) show();
  changing = false;
}

function confirm() {
  const seen = waiting().filter((row) => row.dataset.seen);
  const unseen = waiting().length - seen.length;
  if (unseen && !seen.length) return tell("None was marked. Look at each picture first, or flag it.");
  const body = new FormData();
  body.set("topic", bench.dataset.topic);
  body.set("screen", byId("screenful").dataset.screen);
  body.set("unseen", unseen);
  for (const { dataset } of seen) {
    body.append("paper", dataset.paper);
    body.append("stamp", dataset.stamp);
  }
  tell("Saving…");
  change(post(bench.dataset.confirm, body));
}

function flip(by) {
  const { screen, screens } = byId("screenful").dataset;
  const to = Number(screen) + by;
  if (to < 1 || to > screens) return tell(`This is the ${by < 0 ? "first" : "last"} screenful.`);
  changing = true;
  leave(`?screen=${to}`, `${by < 0 ? "Back" : "On"} to screenful ${to}. Nothing was marked.`);
}

function press(button) {
  if (button.dataset.do === "undo") change(undoFrom("screenful"));
  else if (changing) return;
  else if (button.dataset.flips) flip(Number(button.dataset.flips));
  else if (button.id === "confirm") confirm();
  else if (button.matches("a")) button.click();
  else flag(button);
}

listen((key, event) => {
  if (key === "escape") return;
  event.preventDefault();
  if (control(key)) press(control(key));
  else tellUnused(key);
}, press);
show();
