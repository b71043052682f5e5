// The dialog in which a number is named and given its range.

import { clearErrors, element, showErrors } from "./messages.js";
import { request } from "./send.js";

const dialog = document.getElementById("varying");
const form = dialog.querySelector("form");
// The name that is suggested, by the words before the number.
const NAMES = [
  [/(standard deviation|\bsd|σ)\W*(of|is)?\W*$/i, "sd"],
  [/(mean|average|μ)( [a-z]+)?\W*(of|is)?\W*$/i, "mean"],
  [/(at least|at most|exactly)\W*$/i, "k"],
  [/(between)\W*$/i, "low"],
  [/between \S+( \S+)? and\W*$/i, "high"],
  [/(sample of|size( of)?|\bn)\W*$/i, "n"],
  [/(probability|chance|proportion|\bp)\W*(of|is)?\W*$/i, "p"],
];

// A first guess at a name and a range for the number that was typed between these words.
export function suggest(example, before, after, taken) {
  const isPercent = /^\s?(%|per ?cent)/.test(after);
  // A percentage called p would pass for a probability in the functions that are offered.
  const likely = isPercent ? ["percent"] : NAMES.filter(([words]) => words.test(before)).map(([, name]) => name);
  const name = [...likely, ..."xyabcdkmuvw"].find((each) => !taken.includes(each)) ?? "";
  const number = Number(example.replaceAll(",", "").replace(/[−–]/, "-"));
  if (!example || Number.isNaN(number)) return { name };
  const places = example.split(".")[1]?.length ?? 0;
  const unit = 10 ** -places;
  const reach = Math.max(Math.abs(number) * (Math.abs(number) < 100 ? 0.2 : 0.02), 2 * unit);
  // What is typed as several must not come to "1 apples".
  const least = !places && number > 1 ? 2 : unit;
  const low = number > 0 ? Math.max(number - reach, least) : number - reach;
  const whole = isPercent ? 100 : 1;
  const high = number > 0 && number < whole ? Math.min(number + reach, whole - unit) : number + reach;
  return { name, example, low: low.toFixed(places), high: high.toFixed(places) };
}

// A number in an option or in the key comes from the question's, with the decimals that were typed.
export function suggestWorkedOut(example, taken) {
  const name = [1, ...taken.map((_, at) => at + 2)].map((each) => `result${each}`).find((each) => !taken.includes(each));
  const places = example.split(".")[1]?.length;
  return { name, example, how: "formula", places: places <= 4 ? String(places) : "" };
}

export function summary({ how, low, high, step, among, formula }) {
  if (how === "range") return `${low} to ${high}${step ? `, in steps of ${step}` : ""}`;
  return how === "list" ? `one of ${among}` : `= ${formula}`;
}

function showHow() {
  for (const part of form.querySelectorAll("[data-how]")) part.hidden = part.dataset.how !== form.elements.how.value;
}
form.addEventListener("change", showHow);

// Resolves to the value as the teacher leaves it, or to one of the `others` if they say that it is
// the same number, or to null.
export function askForValue(value, others, isNew) {
  let result = null;
  const finish = (chosen) => {
    result = chosen;
    dialog.close();
  };
  clearErrors(form);
  for (const [key, text] of Object.entries(value)) if (form.elements[key]) form.elements[key].value = text;
  showHow();
  const title = value.example ? `Make ${value.example} vary` : "A new number";
  dialog.querySelector("h2").textContent = isNew ? title : `Change “${value.name}”`;
  const same = dialog.querySelector("#same-as");
  same.parentElement.hidden = !isNew || !value.example || !others.length;
  same.replaceChildren(...others.map((each) => {
    return element("button", { type: "button", className: "small", onclick: () => finish(each) }, each.name);
  }));
  form.onsubmit = async (event) => {
    event.preventDefault();
    const typed = { ...value, ...Object.fromEntries(new FormData(form)) };
    typed.name = typed.name.trim().replace(/[\s-]+/g, "_");
    const query = new URLSearchParams([...Object.entries(typed), ...others.map(({ name }) => ["others", name])]);
    const { errors } = await request(`${form.dataset.check}?${query}`);
    clearErrors(form);
    if (errors) showErrors(errors, form, form.elements.name, true);
    else finish(typed);
  };
  dialog.showModal();
  form.elements[isNew && value.how === "formula" ? "formula" : "name"].select();
  return new Promise((answer) => dialog.addEventListener("close", () => answer(result), { once: true }));
}
