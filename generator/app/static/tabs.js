// The editor's three tabs. The address remembers which is open.

import { setAddress } from "./address.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const nameOf = (tab) => tab.id.replace("tab-", "");

export function openTab(name, { focus = false } = {}) {
  for (const tab of tabs) {
    const open = nameOf(tab) === name;
    tab.ariaSelected = String(open);
    tab.tabIndex = open ? 0 : -1;
    document.getElementById(tab.getAttribute("aria-controls")).hidden = !open;
    if (open && focus) tab.focus();
  }
  const anchor = name === nameOf(tabs[0]) ? "" : `#${name}`;
  setAddress(location.pathname + location.search + anchor);
}

tabs.forEach((tab, index) => {
  tab.addEventListener("click", () => openTab(nameOf(tab)));
  tab.addEventListener("keydown", ({ key }) => {
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
    if (next !== undefined) openTab(nameOf(tabs.at(next % tabs.length)), { focus: true });
  });
});

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-tab]")?.dataset.tab;
  if (name) openTab(name, { focus: true });
});

openTab(nameOf(tabs.find((tab) => location.hash === `#${nameOf(tab)}`) ?? tabs[0]));
