// Holds what was typed until the server has it, for a reload that comes too soon or finds it stopped.

const HERE = location.pathname + location.search;
// By the form's id. A form that has none cannot be told from its neighbours, and is not backed up.
const pending = {};
// The next page may have been made before the text arrived, and so still needs it.
let leaving = false;
addEventListener("beforeunload", () => (leaving = true));

const controlsOf = (form) => [...form.querySelectorAll("textarea, input:not([type=file], [type=hidden])")];
const store = () => sessionStorage.setItem("typed", JSON.stringify({ page: HERE, forms: pending }));

// Returns what to call once it has arrived.
export function backUp(form) {
  const id = form.getAttribute("id");
  const values = controlsOf(form).map(({ value, checked }) => ({ value, checked }));
  leaving = false;
  if (id) pending[id] = values;
  form.toggleAttribute("data-pending", Boolean(id));
  store();
  return () => {
    if (pending[id] !== values) return;
    delete pending[id];
    form.removeAttribute("data-pending");
    if (!leaving) store();
  };
}

// Only the very next page may use it: by a later visit, something newer may have been saved.
export function restore() {
  const { page, forms } = JSON.parse(sessionStorage.getItem("typed") ?? "{}");
  sessionStorage.removeItem("typed");
  for (const [id, values] of Object.entries(page === HERE ? forms : {})) {
    const form = document.getElementById(id);
    const controls = form ? controlsOf(form) : [];
    if (controls.length !== values.length) continue;
    controls.forEach((control, index) => Object.assign(control, values[index]));
    controls[0].dispatchEvent(new Event("input", { bubbles: true }));
    delete controls[0].dataset.typing;
  }
}
