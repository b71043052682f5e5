// The print dialog's notice that the class has changed, which may have happened in another tab.

import { request } from "./send.js";

const notice = document.getElementById("class-changed");
let asked = 0;

async function lookAgain() {
  const turn = ++asked;
  const { swap } = await request(notice.dataset.from);
  if (!swap || turn !== asked) return;
  const fresh = new DOMParser().parseFromString(swap[0], "text/html").querySelector("form");
  notice.setAttribute("action", fresh.getAttribute("action"));
  notice.hidden = fresh.hidden;
  if (notice.innerHTML !== fresh.innerHTML) notice.replaceChildren(...fresh.childNodes);
}

const whileOpen = () => notice.closest("dialog").open && lookAgain();
document.addEventListener("click", ({ target }) => target.closest("[data-opens=printing]") && lookAgain());
document.addEventListener("swapped", () => (notice.hidden ? whileOpen() : lookAgain()));
addEventListener("focus", lookAgain);
